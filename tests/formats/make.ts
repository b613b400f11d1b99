/**
 * Stores a small shop in the present format, with what its API answered, for every later version to open.
 * Run `npm run store-format` before releasing a new migration. A released copy is never made again.
 */
import { chmodSync, rmSync, writeFileSync } from 'node:fs'
import { join, resolve } from 'node:path'
import sharp from 'sharp'
import { addStaff } from '@server/accounts/staff'
import { backUpToFile } from '@server/backups/jobs'
import { migrations } from '@server/platform/database/migrate'
import { serveShop } from '@server/serve'
import { openShop } from '@server/shop'
import { address, Client, password } from '../support/client'
import { handOver, sendStatement, statementHeadings } from '../support/courier-steps'
import { adminEmail, scratchFolder } from '../support/served-shop'

const publicUrl = 'https://shop.test'
const shopperEmail = 'nadia@shopper.test'

async function addPicture(admin: Client, background: string) {
  const image = sharp({ create: { width: 32, height: 32, channels: 3, background } })
  const form = new FormData()
  form.append('image', new File([await image.png().toBuffer()], 'photo.png'))
  return (await admin.create('/pictures', form)).name
}

async function fillCatalog(admin: Client) {
  const [red, blue] = [await addPicture(admin, 'red'), await addPicture(admin, 'blue')]
  const settings = { name: 'دار الأطلس', logo: blue, ice: '001234567000089', mailPassword: 'made up' }
  await admin.must('PUT', '/settings', settings)
  const category = await admin.create('/categories', { name: 'Cuisine', image: red })
  const subCategory = await admin.create('/subCategories', { name: 'Poterie', category: category._id })
  const brand = await admin.create('/brand', { name: 'Safi', image: blue })
  const filing = { category: category._id, subCategories: [subCategory._id], brand: brand._id }
  const tagine = await admin.addProduct({ ...filing, sku: '0042', price: 149.9, cost: 61.37, images: [red] })
  const teapot = await admin.addProduct({ title: 'Théière برّاد', price: 33.35, vatRate: 10 })
  await admin.must('DELETE', `/products/${(await admin.addProduct({ title: 'Deleted' }))._id}`)
  await admin.create('/coupon', { name: 'AID', discount: 12.5, expire: '2099-12-31' })
  return { tagine, teapot }
}

async function trade(admin: Client, shopper: Client, { tagine, teapot }) {
  await shopper.addToCart(tagine, 2)
  const cart = await shopper.addToCart(teapot)
  await shopper.must('PUT', '/cart/applyCoupon', { coupon: 'AID' })
  const delivered = await shopper.create(`/orders/${cart._id}`, { shippingAddress: address })
  const path = `/orders/${delivered._id}`
  const courier = await admin.create('/couriers', { name: 'Amana' })
  await admin.must('PUT', `${path}/status`, { status: 'confirmed' })
  await handOver(admin, courier, [delivered], ['AM1'])
  await sendStatement(admin, courier, [statementHeadings, 'AM1;;Livré;200;30'])
  await admin.create(`${path}/invoice`, {})
  await admin.create(`${path}/returns`, {
    lines: [{ line: delivered.cartItems[0]._id, restocked: 1 }],
    refund: 50,
  })

  await admin.must('PUT', `/orders/${(await shopper.buy(teapot))._id}/status`, { status: 'cancelled' })
  await shopper.buy(teapot)
  await shopper.create('/review', { product: tagine._id, ratings: 4, title: 'Très beau' })
  await shopper.must('POST', '/wishlist', { productId: teapot._id })
  await shopper.must('POST', '/addresses', { ...address, alias: 'Dar' })
  await shopper.addToCart(tagine)
  return path
}

async function answersTo(client: Client, paths: string[]) {
  const answers = {}
  for (const path of paths) answers[path] = await client.read(path)
  return answers
}

async function storeFormat() {
  const dataDir = scratchFolder()
  const shop = await openShop({ dataDir })
  const server = await serveShop(shop, { port: 0, host: '127.0.0.1', publicUrl, log: console })
  try {
    await addStaff(shop, { name: 'Salma', email: adminEmail, role: 'admin', password })
    const visitor = new Client(server.url)
    const admin = await visitor.signIn(adminEmail)
    const shopper = await visitor.signUp({ name: 'Nadia', email: shopperEmail })
    const products = await fillCatalog(admin)
    const order = await trade(admin, shopper, products)
    const { activity: priceChange } = await admin.put(`/products/${products.tagine._id}`, { price: 159 })

    const lists = [
      'products',
      'categories',
      'subCategories',
      'brand',
      'coupon',
      'review',
      'orders',
      'customers',
    ]
    const answers = {
      [adminEmail]: await answersTo(admin, [
        ...[...lists, 'couriers', 'parcels', 'invoices', 'activity', 'settings'].map((list) => `/${list}`),
        '/products?keyword=theiere',
        `/products/${products.tagine._id}/stock`,
        `${order}/timeline`,
        `${order}/invoices`,
      ]),
      [shopperEmail]: await answersTo(shopper, ['/orders', '/cart', '/wishlist', '/addresses']),
    }

    const name = join(resolve('tests/formats'), `version-${migrations.length}`)
    const { createdAt } = await backUpToFile({ dataDir }, `${name}.hanout`, () => {})
    chmodSync(`${name}.hanout`, 0o644)
    writeFileSync(`${name}.json`, `${JSON.stringify({ createdAt, publicUrl, priceChange, answers })}\n`)
    console.log(`Wrote ${name}.hanout and ${name}.json`)
  } finally {
    await server.close()
    await shop.close()
    rmSync(dataDir, { recursive: true })
  }
}

void storeFormat()
