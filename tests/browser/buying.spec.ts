import { randomUUID } from 'node:crypto'
import { colorNameIn } from '@shared/colors'
import { startCmi } from '../support/cmi-stand-in'
import { address } from '../support/client'
import { startMailServer } from '../support/mail-server'
import { servedShop } from '../support/served-shop'
import { startStripe } from '../support/stripe-stand-in'
import { expect, intercept, type Shop, test } from './fixtures'
import { shoppers, stepsOf } from './shopper-steps'

let shop: Shop
let stripe
let cmi

test.beforeAll(async () => {
  ;[stripe, cmi] = await Promise.all([startStripe(), startCmi()])
  const env = { HANOUT_STRIPE_API_URL: stripe.url }
  // Only the demo has the practice provider.
  shop = await servedShop({ demo: ['--products', '4', '--orders', '0'], env })
})
test.afterAll(() => Promise.all([shop.remove(), stripe.stop(), cmi.stop()]))

const rates = { deliveryFee: 40, cityFees: { Tanger: 25 }, freeDeliveryFrom: 1000 }
const setUp = (settings = {}) =>
  shop.admin.must('PUT', '/settings', { ...rates, cardProvider: null, ...settings })
const newEmail = () => `${randomUUID()}@shop.test`
const addCoupon = (fields = {}) =>
  shop.admin.create('/coupon', {
    name: randomUUID().slice(0, 8),
    discount: 10,
    expire: '2099-01-01',
    ...fields,
  })
const stockOf = async (product) => (await shop.admin.read(`/products/${product._id}`)).quantity

for (const { language, use } of shoppers) {
  test.describe(`in ${use.locale} at ${use.viewport.width} px`, () => {
    test.use(use)

    test('a visitor registers on the way to a cash order, which is confirmed by mail', async ({ page }) => {
      const mail = await startMailServer()
      await setUp(mail.settings)
      const teapot = await shop.admin.addProduct({ title: '<b>Teapot</b>', colors: ['#aa0000', '#0000aa'] })
      const coupon = await addCoupon()
      const email = newEmail()
      const {
        words,
        open,
        press,
        follow,
        field,
        alert,
        total,
        cartLink,
        register,
        expectToast,
        expectUsable,
      } = stepsOf(page, shop, language)

      await open(`/products/${teapot._id}`)
      await press(words.buy.add)
      await expect(alert).toHaveText(words.buy.colorRequired)
      await page.getByRole('radio', { name: colorNameIn(language, '#0000aa') }).check()
      await press(words.buy.add)
      await expectToast(words.buy.visitor)
      await follow(words.register.submit)
      await expect(field(words.fields.name)).toBeVisible()
      await expectUsable()
      await register(email)

      await expect(page.getByRole('radio', { name: colorNameIn(language, '#0000aa') })).toBeChecked()
      await press(words.buy.add)
      await expect(cartLink(1)).toBeVisible()
      await expectUsable()
      await follow(words.buy.viewCart)
      await press(words.cart.more)
      await expect(total).toHaveText(/^200.00/)
      await field(words.coupon.label).fill(coupon.name)
      await press(words.coupon.apply)
      await expect(total).toHaveText(/^180.00/)
      await expectUsable()

      await follow(words.cart.checkout)
      await expect(total).toHaveText(/^220.00/)
      await expect(page.getByRole('radio')).toHaveCount(1)
      await field(words.checkout.address).fill('3 rue de la Kasbah')
      await field(words.fields.phone).fill('00212 ٦٦١ 22 33 44')
      await field(words.checkout.city).fill('tanja')
      await expect(page.getByRole('listbox').getByRole('option')).toHaveText([/^(Tanger|طنجة)$/])
      await expectUsable()
      await page.keyboard.press('ArrowDown')
      await page.keyboard.press('Enter')
      await expect(field(words.checkout.city)).toHaveValue(/^(Tanger|طنجة)$/)
      await expect(total).toHaveText(/^205.00/)
      await press(words.checkout.order)

      await expect(page.getByRole('article')).toContainText(words.orders.status.new)
      await expect(page.getByRole('article').getByRole('link')).toHaveText('<b>Teapot</b>')
      await expect(cartLink(0)).toBeVisible()
      await expectUsable()
      expect(await (await shop.visitor.signIn(email)).read('/orders')).toMatchObject([
        {
          language,
          totalOrderPrice: 205,
          cartItems: [{ color: '#0000aa', quantity: 2 }],
          shippingAddress: { details: '3 rue de la Kasbah', phone: '0661223344', city: 'Tanger' },
        },
      ])
      expect((await mail.next()).text).toContain(words.server['order.cash'])
      await shop.admin.must('PUT', '/settings', { mailHost: null })
      await mail.stop()
    })

    test('a visitor leaves a practice payment for the last one in stock, and then pays by card', async ({
      page,
    }) => {
      await setUp({ cardProvider: 'practice' })
      const lamp = await shop.admin.addProduct({ title: 'Lamp', quantity: 1 })
      const shopper = await shop.visitor.signUp()
      const { words, open, press, follow, field, alert, heading, cartLink, logIn, expectUsable } = stepsOf(
        page,
        shop,
        language,
      )

      await open(`/products/${lamp._id}`)
      await press(words.buy.add)
      await logIn(shopper.user.email)
      await press(words.buy.add)
      await follow(words.buy.viewCart)
      await follow(words.cart.checkout)
      await press(words.checkout.order)
      await expect(alert).toHaveText(words.checkout.methodRequired)
      await page.getByRole('radio', { name: words.checkout.practiceHint }).check()
      await field(words.checkout.address).fill('Douar Aït Ali')
      await field(words.checkout.city).fill('Imlil')
      await press(words.checkout.pay)
      await expect(page.getByText(words.server['payment.practice'])).toBeVisible()
      await expectUsable()

      await open('/cart')
      await expect(page.getByText(words.pending.title)).toBeVisible()
      await expect(alert).toHaveCount(0)
      expect(await stockOf(lamp)).toBe(0)
      await press(words.pending.giveUp)
      await expect(page.getByText(words.pending.title)).toBeHidden()
      expect(await stockOf(lamp)).toBe(1)

      await setUp((language === 'en' ? stripe : cmi).settings)
      await open('/order/paymethoud')
      await expect(field(words.checkout.address)).toHaveValue('Douar Aït Ali')
      await expect(field(words.checkout.city)).toHaveValue('Imlil')
      await page.getByRole('radio', { name: words.checkout.cardHint }).check()
      await press(words.checkout.pay)
      await expect(heading).toHaveText('140.00 MAD')
      await page.getByRole('button', { name: 'Pay' }).click()

      await expect(heading).toHaveText(words.payment.paid.title)
      await expect(heading).toBeInViewport()
      await expectUsable()
      await follow(words.orders.title)
      // The order that was given up is not among them.
      await expect(page.getByRole('article')).toContainText(`${words.orders.card} · ${words.orders.paid}`)
      await expect(cartLink(0)).toBeVisible()
    })
  })
}

test('what changes during checkout is told before the order, and a lost answer makes no second one', async ({
  page,
}) => {
  await setUp()
  const tagine = await shop.admin.addProduct({ title: 'Tagine' })
  const coupon = await addCoupon({ minTotal: 250 })
  const shopper = await shop.visitor.signUp()
  await shopper.addToCart(tagine, 3)
  await shopper.must('PUT', '/cart/applyCoupon', { coupon: coupon.name })
  const { openAs, press, follow, field, alert, total } = stepsOf(page, shop)
  const change = (fields) => shop.admin.must('PUT', `/products/${tagine._id}`, fields)

  await openAs(shopper, '/order/paymethoud')
  await field('Phone').clear()
  await press('Place order')
  await expect(alert).toHaveText('Please write the address')
  await field('Address').fill('7 avenue Hassan II')
  await press('Place order')
  await expect(alert).toHaveText('Please enter your phone number')
  await field('Phone').fill('06.61.22.33.44')
  await field('City').click()
  await page.getByRole('option', { name: 'Tanger' }).click()
  await expect(total).toHaveText('295.00 MAD')

  await change({ price: 80 })
  await setUp({ cityFees: { Tanger: 30 } })
  await press('Place order')
  await expect(alert.getByRole('listitem')).toHaveText([
    /Tagine. now costs 80.00.MAD, not 100.00.MAD/,
    'This coupon needs a cart of at least 250.00 MAD. The discount is now 0.00 MAD, not 30.00 MAD.',
    'Delivery now costs 30.00 MAD, not 25.00 MAD.',
  ])
  await expect(total).toHaveText('270.00 MAD')

  await change({ quantity: 1 })
  await press('Place order')
  await expect(alert.first()).toContainText(/Only 1 left of .Tagine/)
  expect(await shopper.read('/orders')).toEqual([])
  await follow('Change your cart')
  await expect(page.getByRole('link', { name: 'Complete purchase' })).toBeHidden()
  await press('One fewer')
  await expect(page.getByRole('button', { name: 'One fewer', disabled: true })).toBeFocused()
  await follow('Complete purchase')
  await expect(field('Address')).toHaveValue('7 avenue Hassan II')
  await expect(total).toHaveText('110.00 MAD')

  await intercept(
    page,
    '**/api/v1/orders/*',
    async (route) => {
      const request = route.request()
      const headers = { 'idempotency-key': await request.headerValue('idempotency-key') }
      await shopper.post(request.url().split('/api/v1')[1], request.postDataJSON(), headers)
      await route.abort()
    },
    { times: 1 },
  )
  await press('Place order')
  await expect(alert).toHaveText('There is a problem with the internet connection.')
  await press('Place order')
  await expect(page.getByText('Thank you! We have received your order')).toBeVisible()
  expect(await shopper.read('/orders')).toMatchObject([{ totalOrderPrice: 110 }])
})

test('the cart says why it refuses a quantity or a coupon, and can be cleared', async ({ page }) => {
  await setUp()
  const shopper = await shop.visitor.signUp()
  const glass = await shop.admin.addProduct({ title: 'Glass', quantity: 12 })
  await shopper.addToCart(glass)
  const coupon = await addCoupon({ minTotal: 500 })
  const { open, logIn, press, follow, field, alert, total, expectToast } = stepsOf(page, shop)
  const type = async (label: string, text: string) => {
    await field(label).fill(text)
    await field(label).press('Enter')
  }

  await open('/cart')
  await follow('Log in')
  await logIn(shopper.user.email)
  await expect(page.getByText('Add 900.00 MAD more for free delivery.')).toBeVisible()
  await press('Apply')
  await expect(alert).toHaveText('Please enter coupon')
  await type('Coupon code', 'NOPE')
  await expect(alert).toHaveText('This coupon is invalid or expired.')
  await type('Coupon code', coupon.name)
  await expect(alert).toHaveText('This coupon needs a cart of at least 500.00 MAD.')

  await type('Quantity', '1.5')
  await expect(alert.first()).toHaveText('The quantity must be a whole number, 1 or more.')
  await type('Quantity', '13')
  await expectToast('Only 12 left of')
  await expect(field('Quantity')).toHaveValue('1')
  await type('Quantity', '10')
  await expect(page.getByText('Your delivery is free.')).toBeVisible()
  await press('Apply')
  await expect(total).toHaveText('900.00 MAD')
  await press('Remove coupon')
  await expect(total).toHaveText('1,000.00 MAD')

  await press('Clear cart')
  await page.getByRole('dialog').getByRole('button', { name: 'Clear cart' }).click()
  await expect(page.getByText('There are no products in the cart.')).toBeVisible()
  await open('/order/paymethoud')
  await expect(page.getByText('Please add products to the cart first.')).toBeVisible()
})

test('a practice payment can be left and taken up again', async ({ page }) => {
  await setUp({ cardProvider: 'practice' })
  const shopper = await shop.visitor.signUp()
  const cart = await shopper.addToCart(await shop.admin.addProduct())
  await shopper.must('POST', `/orders/checkout-session/${cart._id}`, { shippingAddress: address })
  const { openAs, follow, press, heading } = stepsOf(page, shop)

  await openAs(shopper, '/order/paymethoud')
  await follow('Continue to pay')
  await press('Pretend to pay')
  await expect(heading).toHaveText('Thank you, your order is paid')
  expect(await shopper.read('/orders')).toMatchObject([{ isPaid: true, totalOrderPrice: 140 }])
})

test("a payment's page waits for the provider, and tells of money that came late or short", async ({
  page,
}) => {
  await setUp(stripe.settings)
  const rug = await shop.admin.addProduct({ title: 'Rug' })
  const { heading } = stepsOf(page, shop)

  async function openPayment() {
    const shopper = await shop.visitor.signUp()
    const cart = await shopper.addToCart(rug)
    const started = await shopper.must('POST', `/orders/checkout-session/${cart._id}`, {
      shippingAddress: address,
    })
    const session = stripe.sessionAt(started.session.url)
    await page.goto(session.success_url)
    await expect(heading).toHaveText('Waiting for your payment')
    return session
  }

  await stripe.pay(await openPayment(), { amount_total: 1 })
  await expect(heading).toHaveText('The amount paid does not match the order')

  const session = await openPayment()
  await page.goto(session.cancel_url)
  await expect(heading).toHaveText('The payment was not completed')
  await stripe.pay(session)
  await page.reload()
  await expect(heading).toHaveText('Your payment arrived after the order was cancelled')
})
