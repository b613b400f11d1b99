/** A shop with one of everything, in which what is not for everyone's eyes can be told by its text. */
import { readdirSync } from 'node:fs'
import { resolve } from 'node:path'
import { onTestFinished } from 'vitest'
import { shopDay } from '@shared/calendar'
import { address } from '../support/client'
import { handOver, sendStatement, statementHeadings } from '../support/courier-steps'
import { upload } from '../support/import-steps'
import { startMailServer } from '../support/mail-server'
import { startStripe } from '../support/stripe-stand-in'
import { formOf, pictureOf, startShop, unknownId } from './fixtures'

const webRoot = resolve('out/renderer')

export const marks = {
  cost: '61.37',
  courierFee: '23.59',
  unusedCoupon: 'UNTOLD',
  draft: 'Unannounced teapot',
  hiddenReview: 'Words that were hidden',
  customerPhone: '0698765432',
  customerEmail: 'nadia@shopper.test',
  customerStreet: 'Derb Sidi Bouloukat',
  orderNote: 'Rang twice, was rude',
  colleagueEmail: 'colleague@staff.test',
  mailUser: 'mail-account@shop.test',
}

export const providerSecrets = { mailPassword: 'the mail password', cmiStoreKey: 'the-cmi-store-key' }

async function fillCatalog(admin) {
  const { name: picture } = await admin.create('/pictures', formOf({ image: await pictureOf('red') }))
  const category = await admin.create('/categories', { name: 'Kitchen', image: picture })
  const subCategory = await admin.create('/subCategories', { name: 'Pots', category: category._id })
  const brand = await admin.create('/brand', { name: 'Safi', image: picture })
  const filing = { category: category._id, subCategories: [subCategory._id], brand: brand._id }
  const cost = Number(marks.cost)
  const product = await admin.addProduct({ ...filing, sku: 'T-1', cost, quantity: 100, images: [picture] })
  await admin.addProduct({ ...filing, title: marks.draft, status: 'draft' })
  const coupon = await admin.create('/coupon', {
    name: marks.unusedCoupon,
    discount: 10,
    expire: '2099-01-01',
  })
  return { picture, category, subCategory, brand, product, coupon }
}

/** An order that has been edited, carried, paid for and invoiced. */
async function sell({ admin, owner }, product) {
  const shippingAddress = { ...address, phone: marks.customerPhone, details: marks.customerStreet }
  const order = await owner.create(`/orders/${(await owner.addToCart(product))._id}`, { shippingAddress })
  const path = `/orders/${order._id}`
  await admin.must('PUT', path, { cartItems: [{ productId: product._id, quantity: 2 }] })
  await admin.create(`${path}/notes`, { text: marks.orderNote })
  await admin.must('PUT', `${path}/status`, { status: 'confirmed' })
  const courier = await admin.create('/couriers', { name: 'Amana' })
  const handedOver = (await handOver(admin, courier, [order], ['AM1'])).body.data
  await sendStatement(admin, courier, [statementHeadings, `AM1;;Livré;200;${marks.courierFee}`])
  await admin.create(`${path}/invoice`, {})
  return { order, courier, handedOver }
}

/** Each has been an admin, and has left a history that their present role may not read. */
async function formerAdmin(admin, role: string, { product, coupon, order, colleague }) {
  const member = await admin.addStaff('admin')
  const edits = [
    [`/products/${product._id}`, { cost: 1 }, { cost: Number(marks.cost) }],
    [`/coupon/${coupon._id}`, { discount: 20 }, { discount: 10 }],
    [`/staff/${colleague._id}`, { email: 'other@staff.test' }, { email: marks.colleagueEmail }],
    ['/settings', { mailUser: 'other' }, { mailUser: marks.mailUser }],
  ]
  for (const [path, away, back] of edits) {
    await member.must('PUT', path, away)
    await member.must('PUT', path, back)
  }
  await member.create(`/orders/${order._id}/notes`, { text: marks.orderNote })

  // Undone as one, they make a single activity that begins with the product.
  const batch = { 'hanout-batch': member.user._id }
  await member.put(`/coupon/${coupon._id}`, { discount: 30 }, batch)
  const { activity } = await member.put(`/products/${product._id}`, { price: 101 }, batch)
  const undone = await member.create(`/activity/${activity}/undo`, {})

  await admin.must('PUT', `/staff/${member.user._id}`, { role, name: `The ${role}` })
  return Object.assign(member, { ownActivity: undone.activity })
}

async function importOf(member) {
  const job = await upload(member, 'title;price\nImported;10\nBad;free')
  return (await job.check()).id
}

export async function startBusyShop() {
  const stripe = await startStripe()
  const mail = await startMailServer({
    login: { user: marks.mailUser, password: providerSecrets.mailPassword },
  })
  onTestFinished(stripe.stop)
  onTestFinished(mail.stop)
  const started = await startShop({
    webRoot,
    allowedOrigins: ['https://shop.test'],
    services: { stripeApiUrl: new URL(stripe.url) },
  })
  const { admin, visitor } = started
  await admin.must('PUT', '/settings', {
    ...stripe.settings,
    ...mail.settings,
    ...providerSecrets,
    mailUser: marks.mailUser,
  })

  const catalog = await fillCatalog(admin)
  const { product } = catalog
  const owner = await visitor.signUp({ email: marks.customerEmail, phone: marks.customerPhone })
  const stranger = await visitor.signUp()
  const sale = await sell({ admin, owner }, product)
  const review = await owner.create('/review', { product: product._id, ratings: 5, title: 'Lovely' })

  const third = await visitor.signUp()
  const hidden = await third.create('/review', {
    product: product._id,
    ratings: 1,
    title: marks.hiddenReview,
  })
  await admin.must('POST', '/review/selection', { selection: { ids: [hidden._id] }, action: 'hide' })
  const paying = await third.must('GET', `/orders/checkout-session/${(await third.addToCart(product))._id}`)
  const paymentToken = stripe.sessionAt(paying.session.url).client_reference_id

  // The stranger has a cart and an order too, so that a refusal is never just for the lack of one.
  await stranger.buy(product)
  for (const shopper of [owner, stranger]) await shopper.addToCart(product)

  const account = {
    name: 'Colleague',
    email: marks.colleagueEmail,
    password: 'unused password',
    role: 'photo',
  }
  const colleague = await admin.create('/users', account)
  const past = { ...catalog, ...sale, colleague }
  const people = {
    visitor,
    stranger,
    owner,
    photo: await formerAdmin(admin, 'photo', past),
    warehouse: await formerAdmin(admin, 'warehouse', past),
    manager: await formerAdmin(admin, 'manager', past),
    admin,
  }
  const imports = { admin: await importOf(admin), manager: await importOf(people.manager) }

  const today = shopDay(new Date())
  const queries = {
    '/scan': '?code=T-1',
    '/personal-data': '?phone=0612345678',
    '/personal-data/export': '?phone=0612345678',
    '/reports/sales': `?from=${today}&to=${today}`,
    '/invoices/workbook': `?month=${today.slice(0, 7)}`,
  }

  /** The address of a route, with a real record that this caller can reach if their role lets them. */
  function pathFor(route: string, caller: string): string {
    const ids = {
      products: product._id,
      categories: catalog.category._id,
      subCategories: catalog.subCategory._id,
      brand: catalog.brand._id,
      coupon: catalog.coupon._id,
      review: review._id,
      orders: sale.order._id,
      customers: marks.customerPhone.padStart(24, '0'),
      couriers: sale.courier._id,
      'hand-overs': sale.handedOver._id,
      users: people.owner.user._id,
      staff: people.manager.user._id,
      activity: people[caller].ownActivity ?? people.photo.ownActivity,
      imports: imports[caller] ?? imports.admin,
    }
    const [, path] = route.split(' ')
    const values = { id: ids[path.split('/')[1]], token: paymentToken, list: 'changes', page: 1 }
    return path.replace(/\{(\w+)\}/g, (_, name) => values[name] ?? unknownId) + (queries[path] ?? '')
  }

  const openPathFor = (route: string): string =>
    route
      .split(' ')[1]
      .replace(':token', paymentToken)
      .replace(':name.jpg', catalog.picture)
      .replace(/:part.*\)/, '0')
      .replace(
        '/assets/*',
        `/assets/${readdirSync(`${webRoot}/assets`).find((name) => name.endsWith('.css'))}`,
      )
      .replace(/\/?\*/, `/products/${product._id}`)

  return { ...started, ...catalog, ...sale, review, people, stripe, mail, pathFor, openPathFor }
}
