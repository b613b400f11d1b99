import { suggestPassword } from '@shared/staff'
import { hashPassword } from '../accounts/passwords'
import { createUser } from '../accounts/users'
import { type Change, runChange } from '../activity/change'
import { nextNumber } from '../platform/database/rows'
import type { Db } from '../platform/database/tables'
import { registerPictures } from '../platform/pictures/store'
import { Refusal } from '../platform/refusal'
import type { Shop } from '../shop'
import { balanceBooks } from './books'
import { Dice } from './choices'
import { addCoupons } from './coupons'
import { addCouriers, sendParcels } from './couriers'
import { makeCustomers } from './customers'
import { demoAdminEmail } from './demo-admin'
import { defaultDemoSize, type DemoSize } from './demo-size'
import { addDeskWork } from './desk-work'
import { storeOrderSteps } from './order-steps'
import { makeOrders } from './orders'
import { drawPictures, type PictureFiles } from './pictures'
import { makeProducts } from './products'
import { makeReviews } from './reviews'
import { addSettings } from './settings'
import { type History, storeHistory } from './store-history'
import { addTaxonomy } from './taxonomy'
import { daysBefore, daysSince } from './timeline'

export interface DemoOptions extends Partial<DemoSize> {
  onProgress?(fraction: number): void
}

const adminName = 'Amina Tazi'

/** Staff may already be there. Deleted records count, since undo can bring them back. */
async function checkIsEmpty(db: Db): Promise<void> {
  for (const table of ['products', 'orders', 'categories', 'brands', 'coupons', 'couriers'] as const) {
    if (await db.selectFrom(table).select('id').limit(1).executeTakeFirst()) {
      throw new Refusal('already-set-up', `The demo needs an empty shop, and this one has ${table}`)
    }
  }
}

/** Stores the few records that the rest refer to, and makes up the rest. */
async function makeHistory(change: Change, size: DemoSize, files: PictureFiles): Promise<History> {
  const now = new Date(change.now)
  const atOpening = { ...change, now: daysBefore(now, daysSince.opening).toISOString() }
  const shelves = await addTaxonomy(atOpening, files)
  const coupons = await addCoupons(atOpening, now)
  const firstNumber = await nextNumber(change.tx, 'order', size.orders)

  const dice = new Dice()
  const catalog = makeProducts(size.products, shelves, now, dice)
  const customers = makeCustomers(Math.ceil(size.orders / 3), now, dice)
  const rates = await addSettings(change, catalog)
  const trade = { products: catalog, customers, coupons, rates, firstNumber, now }
  const orders = makeOrders(size.orders, trade, dice)
  const reviews = makeReviews(orders, dice)
  const parcels = sendParcels(orders, await addCouriers(atOpening), adminName, now)
  return {
    ...balanceBooks(catalog.toReversed(), orders, reviews),
    customers,
    coupons,
    orders,
    reviews,
    parcels,
  }
}

/** Fills an empty shop in one transaction, and gives the way in. The password is stored only as a hash. */
export async function fillDemo(
  shop: Shop,
  { products = defaultDemoSize.products, orders = defaultDemoSize.orders, onProgress }: DemoOptions = {},
): Promise<{ email: string; password: string }> {
  if (products === 0 && orders > 0) throw new Refusal('invalid', 'Orders need at least one product')
  await checkIsEmpty(shop.database.read)

  // Drawing the pictures takes about as long as writing this many records.
  const drawingCost = 20_000
  const drawingShare = drawingCost / (drawingCost + products + orders)
  const files = await drawPictures(shop.pictures, (done) => onProgress?.(done * drawingShare))
  const email = demoAdminEmail
  const password = suggestPassword()
  const passwordHash = await hashPassword(password)

  await shop.database.write((tx) =>
    runChange(tx, { action: 'shop.demo', actor: null }, async (change) => {
      await checkIsEmpty(tx)
      await registerPictures(tx, [...files.values()])
      const history = await makeHistory(change, { products, orders }, files)
      await storeHistory(tx, history, (done) => onProgress?.(drawingShare + done * (1 - drawingShare)))
      const admin = await createUser(change, { name: adminName, email, role: 'admin', passwordHash })
      await storeOrderSteps(tx, history.orders, admin)
      await addDeskWork(change, history.orders)
    }),
  )
  onProgress?.(1)
  return { email, password }
}
