import { z } from 'zod'
import { product } from '@shared/contract/catalog'
import { idParams, nothing, successOf } from '@shared/contract/common'
import { cartAnswer, cartLineEdit, couponCode, newCartLine, wishlistEntry } from '@shared/contract/orders'
import { commit } from '../activity/commit'
import { abandonPaymentBefore, abandonPaymentOf } from '../payments/payments'
import type { Db } from '../platform/database/tables'
import type { Api, Call } from '../platform/http/api'
import { refuseIfSpent } from '../rate-limits/allowances'
import { asSuccess, writeCart, writeProduct } from '../wire/answers'
import { tidyCartLine } from '../wire/old-clients'
import { type Cart, readCart, showCart } from './cart'
import { addToCart, applyCoupon, clearCart, removeCoupon, removeLine, setLineQuantity } from './cart-edits'
import { couponAllowances, refuseWrongCode } from './coupon-guesses'
import { addToWishlist, readWishlist, removeFromWishlist } from './wishlist'

type Work = (tx: Db) => Promise<void>

const answerWith = (cart: Cart, message?: string): z.infer<typeof cartAnswer> => ({
  status: 'success',
  message,
  numberOfCartItems: cart.lines.length,
  data: writeCart(cart),
})

async function changeCart(call: Call<'shop'>, work: Work, message?: string) {
  await abandonPaymentBefore(call.shop, call.caller.id, work)
  return commit(call, { action: 'cart.update' }, async ({ tx }) => {
    await work(tx)
    return answerWith(await showCart(tx, call.caller), message)
  })
}

export function cartRoutes(api: Api): void {
  const route = { access: 'shop', answer: cartAnswer } as const
  const params = idParams('Cart line')

  api.route(
    'GET /cart',
    { ...route, summary: 'Read your cart. 404 means that it is empty' },
    async ({ shop, caller }) => {
      const cart = await readCart(shop.database.read, caller)
      // Clients ask on every page, so only a total that has moved costs a write.
      if (cart.totalCentimes === cart.shownTotalCentimes) return answerWith(cart)
      return answerWith(await shop.database.write((tx) => showCart(tx, caller)))
    },
  )

  api.route('POST /cart', { ...route, summary: 'Add a product to your cart', body: newCartLine }, (call) => {
    const { productId, color } = call.body
    return changeCart(
      call,
      (tx) => addToCart(tx, call.caller, productId, color || null),
      'product added successfully',
    )
  })

  api.route(
    'PUT /cart/applyCoupon',
    { ...route, summary: 'Apply a coupon', body: couponCode },
    async (call) => {
      await refuseWrongCode(call, call.body.coupon)
      return changeCart(call, async (tx) => {
        // Wrong codes that were sent along with this one have been counted by now.
        await refuseIfSpent(tx, couponAllowances(call))
        await applyCoupon(tx, call.caller, call.body.coupon)
      })
    },
  )

  api.route('DELETE /cart/coupon', { ...route, summary: 'Take the coupon off' }, (call) =>
    changeCart(call, (tx) => removeCoupon(tx, call.caller)),
  )

  api.route(
    'PUT /cart/:id',
    { ...route, summary: "Set a line's quantity", params, body: cartLineEdit, tidy: tidyCartLine },
    (call) => changeCart(call, (tx) => setLineQuantity(tx, call.caller, call.params.id, call.body.quantity)),
  )

  api.route('DELETE /cart/:id', { ...route, summary: 'Remove a line', params }, (call) =>
    changeCart(call, (tx) => removeLine(tx, call.caller, call.params.id)),
  )

  api.route(
    'DELETE /cart',
    { summary: 'Clear your cart', access: 'shop', status: 204, answer: nothing },
    async (call) => {
      await abandonPaymentOf(call.shop, call.caller.id)
      await commit(call, { action: 'cart.delete' }, ({ tx }) => clearCart(tx, call.caller))
    },
  )
}

function changeWishlist(call: Call<'shop'>, work: Work, message: string) {
  return commit(call, { action: 'wishlist.update' }, async ({ tx }) => {
    await work(tx)
    const products = await readWishlist(tx, call.caller)
    return { ...asSuccess(products.map(({ id }) => id)), message }
  })
}

export function wishlistRoutes(api: Api): void {
  const route = { access: 'shop', answer: successOf(z.array(z.string())) } as const

  api.route(
    'GET /wishlist',
    { summary: 'List your favourites', access: 'signedIn', answer: successOf(z.array(product)) },
    async ({ shop, caller }) => {
      const products = await readWishlist(shop.database.read, caller)
      return { ...asSuccess(products.map((one) => writeProduct(one, caller))), results: products.length }
    },
  )

  api.route('POST /wishlist', { ...route, summary: 'Add a favourite', body: wishlistEntry }, (call) =>
    changeWishlist(
      call,
      (tx) => addToWishlist(tx, call.caller, call.body.productId),
      'Product added to your wishlist',
    ),
  )

  api.route(
    'DELETE /wishlist/:id',
    { ...route, summary: 'Remove a favourite', params: idParams('Product') },
    (call) =>
      changeWishlist(
        call,
        (tx) => removeFromWishlist(tx, call.caller, call.params.id),
        'Product removed from your wishlist',
      ),
  )
}
