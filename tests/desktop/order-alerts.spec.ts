import { address } from '../support/client'
import { orderDrawer, orderRow } from '../support/order-steps'
import { connect, expect, signIn, test } from './fixtures'

test("others' orders raise a notification, which opens the order", async ({ desktop, server }) => {
  const product = await server.admin.addProduct()
  const shopper = await server.visitor.signUp({ name: 'Nadia Alami' })
  const office = await desktop.launch()
  await office.clock.install()
  await connect(office, server.url)
  await signIn(office)
  await office.getByRole('link', { name: 'Orders', exact: true }).click()

  // Each is still shown. The system offers no way to read it back.
  const shown = await desktop.app.evaluateHandle(({ Notification }) => {
    const notifications = []
    const show = Object.getOwnPropertyDescriptor(Notification.prototype, 'show').value
    Notification.prototype.show = function () {
      notifications.push(this)
      show.call(this)
    }
    return notifications
  })
  const titles = () => shown.evaluate((all) => all.map(({ title }) => title))

  const cartItems = [{ productId: product._id, quantity: 1 }]
  const own = await server.admin.create('/orders', { name: 'Omar Tazi', shippingAddress: address, cartItems })
  await expect(orderRow(office, own.number)).toBeVisible()
  const first = await shopper.buy(product)
  await expect.poll(titles).toEqual([`New order #${first.number}`])
  expect(await shown.evaluate(([{ body }]) => body)).toMatch(/^Nadia Alami · Rabat · 100\.00\sMAD$/)
  await shown.evaluate(([notification]) => notification.emit('click'))
  await expect(orderDrawer(office, first.number)).toBeVisible()
  await office.keyboard.press('Escape')

  await shopper.buy(product)
  await shopper.buy(product)
  // The quiet time runs out by itself: nothing on the screen tells when both orders have been read.
  await expect.poll(titles).toEqual([`New order #${first.number}`, '2 new orders'])

  await office.getByRole('button', { name: /Owner/ }).click()
  await office.getByRole('menuitemcheckbox', { name: 'Notify me of new orders' }).click()
  const unannounced = await shopper.buy(product)
  await expect(orderRow(office, unannounced.number)).toBeVisible()
  await office.clock.fastForward(10_000)
  expect(await titles()).toHaveLength(2)
})
