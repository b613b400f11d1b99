import { address } from '../support/client'
import { openOrder, orderDrawer, orderRow } from '../support/order-steps'
import { servedShop } from '../support/served-shop'
import { startStripe } from '../support/stripe-stand-in'
import { expect, expectAccessible, openOffice, type Shop, test, toast } from './fixtures'

let stripe: Awaited<ReturnType<typeof startStripe>>
let shop: Shop

test.beforeAll(async () => {
  stripe = await startStripe()
  shop = await servedShop({ env: { HANOUT_STRIPE_API_URL: stripe.url } })
  await shop.admin.must('PUT', '/settings', stripe.settings)
})
test.afterAll(() => Promise.all([shop.remove(), stripe.stop()]))

async function startPaying() {
  const shopper = await shop.visitor.signUp()
  const cart = await shopper.addToCart(await shop.admin.addProduct())
  const checkout = { shippingAddress: address, expectedTotal: 100 }
  const { session } = await shopper.must('POST', `/orders/checkout-session/${cart._id}`, checkout)
  const [order] = await shop.admin.read('/orders')
  return { shopper, session: stripe.sessionAt(session.url), number: order.number }
}

test('an order that waits for its card is nobody’s work until it is paid', async ({ page }) => {
  const { session, number } = await startPaying()
  await openOffice(page, shop, '/admin/allorders?payment=awaitingCard')
  await orderRow(page, number).getByRole('checkbox').check()
  await page.getByRole('combobox', { name: 'Change status' }).click()
  await page.getByRole('option', { name: 'Confirmed' }).click()
  await page.getByRole('button', { name: 'Save' }).click()
  await expect(page.getByRole('dialog')).toContainText(`Waiting for card (1) #${number}`)
  await page.getByRole('button', { name: 'OK' }).click()
  await page.getByRole('link', { name: 'To confirm', exact: true }).click()
  await expect(page.getByText('Nothing matches')).toBeVisible()

  const drawer = await openOrder(page, number)
  await expect(drawer).toContainText('Waiting for the card payment')
  await expect(drawer.getByRole('button', { name: /^(Mark|Confirm)/ })).toHaveCount(0)
  await drawer.getByRole('combobox', { name: 'Change status' }).click()
  await expect(page.getByRole('option')).toHaveText(['Cancelled'])

  await stripe.pay(session)
  await expect(drawer.getByRole('list', { name: 'History' })).toContainText('Paid by cardAutomatic')
  await expect(drawer.getByRole('group', { name: 'Provider' })).toContainText(`pi_${session.id}`)
  await expect(page.getByRole('link', { name: 'To confirm 1' })).toBeVisible()

  const second = await startPaying()
  await page.goto(new URL('/admin/allorders', page.url()).href)
  const cancelled = await openOrder(page, second.number)
  await cancelled.getByRole('combobox', { name: 'Change status' }).click()
  await page.getByRole('option', { name: 'Cancelled' }).click()
  await cancelled.getByRole('button', { name: 'Save' }).click()
  await expect(toast(page, 'Cancelled')).toBeVisible()
  await expect(cancelled.getByRole('list', { name: 'History' })).toContainText('Card payment given up')
  await expect(page.getByRole('button', { name: 'Undo' })).toHaveCount(0)
})

test('flagged money is counted until it is accepted or refunded', async ({ page }) => {
  const late = await startPaying()
  await late.shopper.must('DELETE', '/cart/payment')
  await stripe.pay(late.session)
  const wrong = await startPaying()
  await stripe.pay(wrong.session, { amount_total: 1_00 })

  async function resolve(number: number, action: string) {
    await orderDrawer(page, number).getByRole('button', { name: action }).click()
    await page.getByRole('dialog', { name: /\?$/ }).getByRole('button', { name: action }).click()
  }

  await openOffice(page, shop)
  await page.getByRole('link', { name: 'Flagged money 2' }).click()
  await expect(page.getByText('2 results')).toBeVisible()
  await orderRow(page, wrong.number).getByText('Wrong sum').click()
  const wrongDrawer = orderDrawer(page, wrong.number)
  await expect(wrongDrawer.getByRole('note')).toContainText(/1\.00\sMAD for an order of 100\.00/)
  await expect(wrongDrawer.getByRole('note').getByRole('button')).toHaveText(['Mark refunded'])
  await expectAccessible(page)
  await resolve(wrong.number, 'Mark refunded')
  await expect(toast(page, 'refunded')).toHaveText(`Order #${wrong.number} is marked refunded.`)
  await expect(wrongDrawer.getByRole('group', { name: 'Payment' })).toContainText('Refunded')
  await wrongDrawer.getByRole('button', { name: 'Close' }).click()

  await orderRow(page, late.number).getByText('Paid late').click()
  await resolve(late.number, 'Accept the order')
  await expect(
    orderDrawer(page, late.number).getByRole('list', { name: 'History' }).getByRole('listitem'),
  ).toHaveText([
    /^Paid by card · NewOwner/,
    /^Card payment arrived lateAutomatic/,
    /^Card payment given up · CancelledAutomatic/,
    /^Placed/,
  ])
  await expect(page.getByRole('link', { name: 'Flagged money' })).toBeHidden()
})
