import { rmSync } from 'node:fs'
import { Client } from '../support/client'
import { expectWorkKept, previewProduct, sellProduct, setUpShop } from '../support/main-job'
import { addProductWithCroppedPhoto } from '../support/product-steps'
import { scratchFolder, serve } from '../support/served-shop'
import { expect, fromAnotherPc, test } from './fixtures'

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

  await setUpShop(page)
  await addProductWithCroppedPhoto(page)
  const preview = await previewProduct(page)
  await preview.close()
  const orderNumber = await sellProduct(page, visitor)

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
