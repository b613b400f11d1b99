import { address } from '../support/client'
import { openOrder } from '../support/order-steps'
import { pdfInElectron, readPdf } from '../support/printed'
import { button, connect, expect, signIn, test } from './fixtures'

test("the menu's Print lays out a label that Electron prints at 10 by 15", async ({ desktop, server }) => {
  const { _id: productId } = await server.admin.addProduct({ price: 1299 })
  const cartItems = [{ productId, quantity: 1 }]
  const order = await server.admin.create('/orders', {
    name: 'متجر النور',
    shippingAddress: address,
    cartItems,
  })
  const office = await desktop.launch()
  await connect(office, server.url)
  await signIn(office)
  const drawer = await openOrder(office, order.number)
  await button(drawer, 'Print').focus()

  await desktop.chooseFromMenu('print')
  await office.getByRole('radio', { name: 'Label' }).check()
  await button(office, 'Save as PDF').click()

  expect(await readPdf(await pdfInElectron(desktop.app, office))).toEqual([
    {
      size: [100, 150],
      text: expect.stringMatching(`06 12 34 56 78 .*To collect 1,299.00 MAD .*H${order.number}$`),
    },
  ])
})
