/** What a person does with an order, on a page of the office in a browser or on the desktop. */
import { expect, type Page } from '@playwright/test'

export const orderDrawer = (page: Page, number: number) =>
  page.getByRole('dialog', { name: `Order #${number}` })

export const orderRow = (page: Page, number: number) =>
  page
    .getByRole('grid', { name: 'Orders' })
    .getByRole('row')
    .filter({ has: page.getByText(`#${number}`, { exact: true }) })

/** From any list of the office to the drawer of a recent order. */
export async function openOrder(page: Page, number: number) {
  await page.getByRole('navigation').getByRole('link', { name: 'Orders', exact: true }).click()
  await orderRow(page, number).getByText(`#${number}`).click()
  const drawer = orderDrawer(page, number)
  await expect(drawer).toBeVisible()
  return drawer
}

/** Checks the order's row, on the orders list. */
export async function expectPaidAndDelivered(page: Page, number: number) {
  await expect(orderRow(page, number).getByText('Paid', { exact: true })).toBeVisible()
  await expect(orderRow(page, number).getByText('Delivered', { exact: true })).toBeVisible()
}

/** From any list of the office, and ends on the orders list. */
export async function markPaidAndDelivered(page: Page, number: number) {
  const drawer = await openOrder(page, number)
  const payment = drawer.getByRole('group', { name: 'Payment' })
  const delivery = drawer.getByRole('group', { name: 'Delivery' })

  await payment.getByRole('button', { name: 'Mark paid' }).click()
  await expect(payment.getByText('Paid', { exact: true })).toBeVisible()
  await delivery.getByRole('button', { name: 'Mark delivered' }).click()
  await expect(delivery.getByText('Delivered', { exact: true })).toBeVisible()

  await drawer.getByRole('button', { name: 'Close' }).click()
  await expect(drawer).toBeHidden()
  await expectPaidAndDelivered(page, number)
}
