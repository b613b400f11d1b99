import { rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { Client, password } from '../support/client'
import { adminEmail, hanout, scratchFolder, serve, servedShop } from '../support/served-shop'

function scratch() {
  const folder = scratchFolder()
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }))
  return folder
}

async function served() {
  const shop = await servedShop()
  onTestFinished(() => shop.remove())
  return shop
}

test('serve prints a set-up link while there is no staff, and serves the pages', async () => {
  const { url, output, stop } = await serve(scratch())
  onTestFinished(stop)
  const token = /\/admin\/setup#(\S+)/.exec(output)[1]
  await new Client(url).create('/setup', {
    token,
    shopName: 'Dar Atlas',
    name: 'Owner',
    email: adminEmail,
    password,
  })

  const [office, storefront] = await Promise.all(
    ['/admin/allorders', '/products/abc'].map((path) => fetch(url + path)),
  )
  expect(office.headers.get('content-security-policy')).toContain("script-src 'self'")
  expect(await office.text()).toContain(`src="/assets/office-`)
  expect(await storefront.text()).toContain(`src="/assets/first-load-`)
  expect((await fetch(`${url}/assets/missing.js`)).status).toBe(404)
})

test('a shop and its sessions outlive the server', async () => {
  const shop = await served()
  await shop.admin.addProduct()
  await shop.stop()
  await shop.start()
  expect(await shop.admin.read('/products')).toMatchObject([{ title: 'Tagine' }])
})

test('two servers on one folder sell the last unit once', async () => {
  const shop = await served()
  const second = await serve(shop.dataDir)
  onTestFinished(second.stop)
  const product = await shop.admin.addProduct({ quantity: 1 })
  const shoppers = await Promise.all(
    [shop.url, second.url, shop.url, second.url].map((url) => new Client(url).signUp()),
  )
  const carts = await Promise.all(shoppers.map((shopper) => shopper.addToCart(product)))

  const answers = await Promise.all(shoppers.map((shopper, index) => shopper.checkOut(carts[index])))
  expect(answers.map(({ status }) => status).sort((a, b) => a - b)).toEqual([201, 400, 400, 400])
})

test('staff password takes effect in a running shop', async () => {
  const { dataDir, admin, visitor } = await served()
  const reset = hanout(
    ['staff', 'password', '--data', dataDir, '--email', adminEmail, '--password-stdin'],
    'new secret\n',
  )
  expect(reset.status).toBe(0)
  expect((await admin.get('/users/getMe')).status).toBe(401)
  await visitor.signIn(adminEmail, 'new secret')
})

test('a failure is one line that names its cause', async () => {
  const { dataDir, url } = await served()
  const damaged = scratch()
  writeFileSync(join(damaged, 'shop.sqlite'), 'This is no database. '.repeat(100))
  const add = (email, role) => [
    'staff',
    'add',
    '--data',
    dataDir,
    '--name',
    'Ali',
    '--password-stdin',
    '--email',
    email,
    '--role',
    role,
  ]

  const failures = [
    [['serve', '--data', dataDir, '--port', new URL(url).port], /another program is using that port/],
    [['serve', '--data', dataDir, '--port', 'http'], /whole number from 0 to 65535/],
    [['serve', '--data', damaged], /Cannot open the shop in .*not a database/, { HANOUT_DATABASE_URL: '' }],
    [add(adminEmail, 'admin'), /E-mail already used/],
    [add('ali@shop.test', 'boss'), /Allowed choices are admin, manager, warehouse, photo/],
    [['sreve'], /unknown command 'sreve'/],
  ]
  for (const [args, cause, env] of failures) {
    const { status, stderr } = hanout(args, password, env)
    expect([status, stderr.trim().split('\n')]).toEqual([1, [expect.stringMatching(cause)]])
  }
})
