import type { Page } from '@playwright/test'
import { openList } from '../support/main-job'
import { productForm } from '../support/product-steps'
import { plugInScanner } from '../support/scanner'
import { discardQuestion, expect, holdCalls, openOffice, shopForFile, test, toast } from './fixtures'

const shop = shopForFile()

const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true })

async function orderThatIs(...statuses: string[]) {
  const order = await (await shop.visitor.signUp()).buy(await shop.admin.addProduct())
  for (const status of statuses) await shop.admin.must('PUT', `/orders/${order._id}/status`, { status })
  return order
}

test('a drawer stays open for what was typed during its save', async ({ page }) => {
  const product = await shop.admin.addProduct({ title: 'Tray' })
  await openOffice(page, shop, `/admin/editproduct/${product._id}`)
  const nextSave = await holdCalls(page)
  const title = productForm(page).getByLabel('Product Name')
  await title.fill('Brass tray')
  await title.press('Enter')
  const save = await nextSave()
  await title.fill('Brass tray from Fes')
  await button(page, 'Cancel').click()
  await expect(discardQuestion(page)).toBeVisible()
  await save.continue()
  await expect(page.getByRole('row', { name: /Brass tray/ })).toBeVisible()
  await button(page, 'Keep editing').click()
  await expect(title).toHaveValue('Brass tray from Fes')

  await title.press('Enter')
  await (await nextSave()).continue()
  await expect(productForm(page)).toBeHidden()
  expect(await shop.admin.read(`/products/${product._id}`)).toMatchObject({ title: 'Brass tray from Fes' })
})

test('what was typed while a record was being added becomes an edit of that record', async ({ page }) => {
  await openOffice(page, shop, '/admin/staff')
  await button(page, 'Add staff member').click()
  const nextSave = await holdCalls(page, 'POST')
  const drawer = page.getByRole('dialog')
  const name = drawer.getByLabel('Name')
  await name.fill('Salma')
  await drawer.getByLabel('Email').fill('salma@shop.test')
  await button(page, 'Suggest one').click()
  await name.press('Enter')
  const save = await nextSave()
  await name.fill('Salma Idrissi')
  await save.continue()
  await expect(page.getByRole('row', { name: /salma@shop.test/ })).toBeVisible()
  await name.press('Enter')
  await expect(drawer).toBeHidden()
  await expect(page.getByRole('row', { name: /salma@shop.test/ })).toContainText('Salma Idrissi')
})

test('the next record, begun while the last is being added, is kept', async ({ page }) => {
  await openOffice(page, shop, '/admin/addcoupon')
  const nextSave = await holdCalls(page, 'POST')
  const name = page.getByLabel('Coupon Name')
  await name.fill('EID')
  await page.getByLabel('Expiration Date').fill('01/01/2040')
  await page.getByLabel('Coupon Discount Percentage').fill('10')
  await name.press('Enter')
  const save = await nextSave()
  await name.fill('RAMADAN')
  await openList(page, 'Orders')
  await expect(discardQuestion(page)).toBeVisible()
  await save.continue()
  await expect(page.getByRole('row', { name: /EID/ })).toBeVisible()
  await button(page, 'Keep editing').click()
  await expect(name).toHaveValue('RAMADAN')
})

test('the plan of backups keeps what was typed during its save', async ({ page }) => {
  await openOffice(page, shop, '/admin/settings/backups')
  const nextSave = await holdCalls(page)
  const kept = page.getByLabel('Daily backups to keep')
  await kept.fill('20')
  await kept.press('Enter')
  const save = await nextSave()
  await kept.fill('25')
  await openList(page, 'Orders')
  await expect(discardQuestion(page)).toBeVisible()
  await save.continue()
  await expect(toast(page, 'The settings are saved.')).toBeVisible()
  await button(page, 'Keep editing').click()
  await expect(kept).toHaveValue('25')
})

test('an order that is being saved takes no typing that it would drop', async ({ page }) => {
  const order = await (await shop.visitor.signUp()).buy(await shop.admin.addProduct())
  await openOffice(page, shop, `/admin/editorder/${order._id}`)
  const nextSave = await holdCalls(page)
  const address = page.getByRole('dialog').getByLabel('Address')
  await address.fill('12 Rue Atlas')
  await address.press('Enter')
  const save = await nextSave()
  await address.pressSequentially(', Fes')
  await expect(address).toHaveValue('12 Rue Atlas')

  await save.abort()
  await expect(page.getByRole('dialog').getByRole('alert')).toBeVisible()
  await address.pressSequentially(', Fes')
  await expect(address).toHaveValue('12 Rue Atlas, Fes')
})

test('a hand-over takes the scans before it, and names one that came too late', async ({ page }) => {
  await shop.admin.create('/couriers', { name: 'Atlas Express' })
  const orders = [await orderThatIs('packed'), await orderThatIs('packed'), await orderThatIs('packed')]
  const [first, slow, late] = orders.map(({ number }) => `H${number}`)
  await openOffice(page, shop, '/admin/couriers')
  await expect(page.getByText('Atlas Express').first()).toBeVisible()
  await page.keyboard.press('h')
  await expect(page.getByPlaceholder('Scan a slip')).toBeFocused()
  const scan = await plugInScanner(page)
  await scan(first)
  const tracking = page.getByLabel(`Tracking number of order ${orders[0].number}`)
  await expect(tracking).toBeEditable()

  const nextCall = await holdCalls(page, 'POST')
  await scan(slow)
  const lookUp = await nextCall()
  await page.keyboard.press('Control+Enter')
  await expect(tracking).not.toBeEditable()
  await lookUp.continue()
  const save = await nextCall()
  await scan(late)
  await save.continue()

  await expect(page.getByText(`${late} was scanned after the hand-over was sent`)).toBeVisible()
  const stored = await Promise.all(orders.map(({ _id }) => shop.admin.read(`/orders/${_id}`)))
  expect(stored.map(({ status }) => status)).toEqual(['shipped', 'shipped', 'packed'])
})

test('a return that is being recorded takes no typing that it would drop', async ({ page }) => {
  const order = await orderThatIs('shipped', 'delivered')
  await openOffice(page, shop, `/admin/returns?order=${order._id}`)
  await page.getByLabel(/^Written off/).fill('1')
  const note = page.getByLabel('Note')
  await note.fill('Cracked')
  const nextSave = await holdCalls(page, 'POST')
  await button(page, 'Record return').click()
  const save = await nextSave()
  await note.fill('Cracked lid')
  await expect(note).toHaveValue('Cracked')

  await save.abort()
  await expect(button(page, 'Record return')).not.toHaveClass(/loading/)
  await note.fill('Cracked lid')
  await expect(note).toHaveValue('Cracked lid')
})
