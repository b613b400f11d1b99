import { fillSignIn } from '../browser/fixtures'
import { password } from '../support/client'
import { openList, previewProduct, productRow, sideMenu } from '../support/main-job'
import { markPaidAndDelivered, orderRow } from '../support/order-steps'
import { inspectServed, upright } from '../support/picture-fixtures'
import { addProductWithCroppedPhoto, productForm, tagine } from '../support/product-steps'
import { passwordHash } from '../support/singular-shop'
import { singularStandIn } from '../support/singular-stand-in'
import { boxOnWhite, writeFolder } from '../support/studio-fixtures'
import { button, connect, expect, signIn, test } from './fixtures'

test('the main job on a server that the shop already has', async ({ desktop, server: hanout }, testInfo) => {
  await using server = await singularStandIn()
  const { shop } = server
  let office = await desktop.launch()
  await connect(office, `${server.url}/api/v1/`)
  await fillSignIn(office, 'user@shop.test', password)
  await expect(office.getByText('This is a shopper’s account')).toBeVisible()
  await signIn(office, 'admin@shop.test', password)
  await expect(sideMenu(office).getByRole('link', { name: /Settings|Reviews|Drafts/ })).toHaveCount(0)

  await addProductWithCroppedPhoto(office)
  const [product] = shop.records.products
  const served = (name: string) => inspectServed(`${server.url}/products/${name}`)
  expect(await served(product.imageCover)).toMatchObject({ width: 800, height: 800, corners: upright })
  await (await previewProduct(office)).close()

  await test.step('an edit that would stop the server is held back, and one outlasts its session', async () => {
    product.ratingsAverage = 0
    await productRow(office).getByText(tagine.title).click()
    const form = productForm(office)
    await expect(form.getByLabel('Product Name')).toHaveValue(tagine.title)
    await expect(form.getByLabel('SKU')).toBeHidden()
    await form.getByLabel('Product Name').fill('ⵜⴰⵊⵉⵏ')
    await button(office, 'Save Changes').click()
    await expect(form.getByText('with a Latin or Arabic letter')).toBeVisible()

    await form.getByLabel('Product Name').fill(tagine.title)
    await form.getByLabel('Available Quantity').fill('7')
    shop.sessions.clear()
    await button(office, 'Save Changes').click()
    const again = office.getByRole('dialog', { name: 'Log in again' })
    await again.getByLabel('Password').fill(password)
    await again.getByRole('button', { name: 'Log in' }).click()
    await expect(again).toBeHidden()
    await expect(form).toBeHidden()
    expect(product.quantity).toBe(7)
  })

  await test.step('cells pasted from the system clipboard are saved row by row', async () => {
    await expect(productRow(office).getByRole('gridcell', { name: '7', exact: true })).toBeVisible()
    await productRow(office).getByRole('gridcell', { name: 'MAD' }).click()
    await desktop.app.evaluate(async ({ clipboard, BrowserWindow }) => {
      await clipboard.writeText('1 299,00 DH\t9\r\n')
      BrowserWindow.getAllWindows()[0]?.webContents.paste()
    })
    await button(office, 'Save edits').click()
    await expect(office.getByText('1 row saved.')).toBeVisible()
    expect(product).toMatchObject({ price: 1299, quantity: 9 })
  })

  await test.step('orders, one by one and row by row', async () => {
    shop.addOrder(product, 2)
    shop.addOrder(product, 1)
    await office.reload()
    await markPaidAndDelivered(office, 1)
    for (const number of [1, 2]) await orderRow(office, number).getByRole('checkbox').check()
    await office.getByLabel('Actions on the selection').getByRole('button', { name: 'Mark paid' }).click()
    await office.getByRole('dialog').getByRole('button', { name: 'Mark paid' }).click()
    const report = office.getByRole('list', { name: 'Result of each row' })
    await expect(report.getByRole('listitem')).toHaveText(['#2Done', '#1No change needed'])
    await button(office, 'OK').click()
  })

  await test.step('the studio matches by title, and attaches once though an answer is lost', async () => {
    const folder = await writeFolder(testInfo.outputPath('shoot'), {
      [`${tagine.title}_2.jpg`]: boxOnWhite('red'),
    })
    const [first] = product.images
    server.loseAnswerTo(({ headers }) => headers['content-type']?.includes('json'))
    await openList(office, 'Photo studio')
    await office.getByLabel('Add a folder').setInputFiles(folder)
    await button(office, 'Upload (1)').click()
    await expect(button(office, 'Finish')).toBeVisible()
    await expect(button(office, 'Undo the batch')).toBeHidden()
    expect(server.mishaps).toEqual([])
    expect(product.images).toEqual([first, expect.any(String)])
    expect((await served(product.images[1])).colorAt(0.5, 0.5)).toBe('red')
  })

  await test.step('each saved shop keeps its own sign-in', async () => {
    await desktop.chooseFromMenu('switchShop')
    await connect(office, hanout.url)
    await signIn(office)
    await expect(sideMenu(office).getByRole('link', { name: 'Settings' })).toBeVisible()
    await desktop.chooseFromMenu('switchShop')
    expect(await desktop.savedTokens()).toHaveLength(2)
    await button(office, `Forget ${hanout.url}`).click()
    await expect.poll(() => desktop.savedTokens()).toEqual([...shop.sessions.keys()])
    await button(office, server.url).click()
    await expect(orderRow(office, 2)).toBeVisible()
    office = await desktop.restart()
    await expect(orderRow(office, 2)).toBeVisible()
  })

  expect(shop.exits).toEqual([])
  expect(desktop.filesHolding(passwordHash)).toEqual([])
})
