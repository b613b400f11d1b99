import { rmSync } from 'node:fs'
import { Client } from '../support/client'
import { expectWorkKept, openList, previewProduct, sellProduct, setUpShop } from '../support/main-job'
import { addProductWithCroppedPhoto } from '../support/product-steps'
import { scratchFolder, serve } from '../support/served-shop'
import { expect, expectAccessible, fromAnotherPc, test } from './fixtures'

let dataDir: string
let server: Awaited<ReturnType<typeof serve>>

test.beforeAll(async () => {
  dataDir = scratchFolder()
  server = await serve(dataDir)
})

test.afterAll(async () => {
  await server.stop()
  rmSync(dataDir, { recursive: true })
})

test('the main job, from the set-up link and over plain HTTP', async ({ page, context }) => {
  const visitor = new Client(server.url)
  const [setupLink] = /http\S+\/admin\/setup#\S+/.exec(server.output) ?? ['']
  await page.goto(fromAnotherPc(setupLink))
  expect(await page.evaluate(() => isSecureContext)).toBe(false)

  await expect(page.getByLabel('Shop name')).toBeFocused()
  await expectAccessible(page)
  await setUpShop(page)

  const firstOrder = page.getByRole('button', { name: 'Enter an order' })
  await expect(firstOrder).toBeDisabled()
  await addProductWithCroppedPhoto(page)
  await openList(page, 'Today')
  await expect(firstOrder).toBeEnabled()
  const doneSteps = page.getByRole('listitem').filter({ has: page.getByRole('img', { name: 'Done' }) })
  await expect(doneSteps).toHaveText([/^Stock the shelves/])
  await expectAccessible(page)

  const preview = await previewProduct(page)
  await preview.close()
  const orderNumber = await sellProduct(page, visitor)
  await page.keyboard.press('Escape')
  await openList(page, 'Today')
  await expect(page.getByRole('link', { name: 'Sales 499.80 MAD' })).toBeVisible()

  expect((await context.cookies()).toSorted((a, b) => a.name.localeCompare(b.name))).toMatchObject(
    ['hanout_device', 'hanout_session'].map((name) => ({ name, httpOnly: true, secure: false })),
  )

  await page.close()
  await server.stop()
  server = await serve(dataDir, Number(new URL(server.url).port))
  expect(server.output).not.toContain('/admin/setup')
  const office = await context.newPage()
  await office.goto(`${fromAnotherPc(server.url)}/admin`)
  await expectWorkKept(office, visitor, orderNumber)
})
