import { suggestPassword } from '@shared/staff'
import { hashPassword } from '../accounts/passwords'
import { createUser } from '../accounts/users'
import { runChange } from '../activity/change'
import type { Db } from '../platform/database/tables'
import { registerPictures } from '../platform/pictures/store'
import { Refusal } from '../platform/refusal'
import type { Shop } from '../shop'
import { demoAdminEmail, demoAdminName } from './demo-admin'
import { defaultDemoSize, type DemoSize } from './demo-size'
import { addDeskWork } from './desk-work'
import { addHistory } from './history'
import { storeOrderSteps } from './order-steps'
import { drawPictures } from './pictures'

export interface DemoOptions extends Partial<DemoSize> {
  onProgress?(fraction: number): void
}

/** Staff may already be there. Deleted records count, since undo can bring them back. */
async function checkIsEmpty(db: Db): Promise<void> {
  for (const table of ['products', 'orders', 'categories', 'brands', 'coupons', 'couriers'] as const) {
    if (await db.selectFrom(table).select('id').limit(1).executeTakeFirst()) {
      throw new Refusal('already-set-up', `The demo needs an empty shop, and this one has ${table}`)
    }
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
      const latest = await addHistory(change, { products, orders }, files, (done) =>
        onProgress?.(drawingShare + done * (1 - drawingShare)),
      )
      const admin = await createUser(change, { name: demoAdminName, email, role: 'admin', passwordHash })
      await storeOrderSteps(tx, latest, admin)
      await addDeskWork(change, latest)
    }),
  )
  onProgress?.(1)
  return { email, password }
}
