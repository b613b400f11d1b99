import { randomBytes } from 'node:crypto'
import { isDeepStrictEqual } from 'node:util'
import type { User } from '@shared/models'
import { runChange } from '../activity/change'
import { type OrderRequest, placeOrder } from '../orders/checkout'
import { readOrder } from '../orders/order-queries'
import { Refusal } from '../platform/refusal'
import { fromNow, minuteMs } from '../platform/time'
import { readSettings } from '../settings/settings'
import type { Shop } from '../shop'
import { paymentUrls } from './addresses'
import { findPendingPayment } from './payment-state'
import { abandonPayment, abandonPaymentOfCart } from './payments'
import { offeredProvider } from './providers'

/** A little longer than the provider's own page stays open. */
const holdMs = 35 * minuteMs

interface Origins {
  shop: string
  /** An existing storefront on another site, to which its shopper goes back. */
  storefront: string | null
}

/** A second press of the button leads to the payment that the first one began. */
async function sameAsPending(
  { database }: Shop,
  shopper: User,
  request: OrderRequest,
): Promise<string | undefined> {
  const pending = await findPendingPayment(database.read, shopper.id)
  if (!pending?.url || pending.cartId !== request.cartId || pending.expiresAt < fromNow(holdMs / 2))
    return undefined
  const { address, totalCentimes } = await readOrder(database.read, pending.orderId, null)
  const isSame =
    isDeepStrictEqual(address, request.address) && totalCentimes === request.expectedTotalCentimes
  return isSame ? pending.url : undefined
}

/** Places the order, unpaid, and gives the address at which the shopper pays for it. */
export async function startCardCheckout(
  shop: Shop,
  shopper: User,
  request: OrderRequest,
  origins: Origins,
): Promise<string> {
  const { database } = shop
  const provider = await offeredProvider(database.read, shop.services)
  if (!provider) throw new Refusal('card-not-offered', 'This shop takes cash on delivery only')
  const begun = await sameAsPending(shop, shopper, request)
  if (begun) return begun
  await abandonPaymentOfCart(shop, shopper.id, request.cartId)

  const token = randomBytes(16).toString('hex')
  const { result } = await database.write((tx) =>
    runChange(tx, { action: 'order.create', actor: shopper }, async (change) => {
      const order = await placeOrder(change, shopper, request, 'card')
      if (order.totalCentimes === 0)
        throw new Refusal('card-not-offered', 'There is nothing to pay. Choose cash on delivery')
      const payment = await tx
        .insertInto('payments')
        .values({
          token,
          orderId: order.id,
          shopperId: shopper.id,
          cartId: request.cartId,
          provider: provider.name,
          state: 'pending',
          storefrontOrigin: origins.storefront,
          expiresAt: fromNow(holdMs),
        })
        .returningAll()
        .executeTakeFirstOrThrow()
      return { order, payment }
    }),
  )

  const shopName = (await readSettings(database.read)).name
  const urls = paymentUrls(origins.shop, provider.name, token)
  const started = await provider
    .start({ token, order: result.order, shopName, urls })
    .catch(async (cause: unknown) => {
      await abandonPayment(shop, result.payment)
      throw Object.assign(
        new Refusal('card-failed', 'Card payment is not available just now. Try again, or choose cash'),
        { cause },
      )
    })
  const { numUpdatedRows } = await database.write((tx) =>
    tx
      .updateTable('payments')
      .set(started)
      .where('token', '=', token)
      .where('state', '=', 'pending')
      .executeTakeFirstOrThrow(),
  )
  if (numUpdatedRows > 0n) return started.url

  // The payment was given up while the provider was answering, so nobody must be sent to pay it.
  if (started.reference) await provider.withdraw?.(started.reference).catch(() => {})
  throw new Refusal('cart-changed', 'The cart was changed or ordered in the meantime; open it to see')
}
