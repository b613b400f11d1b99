import type { WireUser } from '@shared/contract/accounts'
import type { WireProduct } from '@shared/contract/catalog'
import type {
  WireCart,
  WireCheckout,
  WireNewOrder,
  WireOrder,
  WirePaymentStatus,
} from '@shared/contract/orders'
import type { PersonalData } from '@shared/contract/privacy'
import type { Address, CardState, Order, Review } from '@shared/models'
import { toCentimes, toDirhams } from '@shared/money'
import type { ApiRequest } from '@shared/transport'
import type { Credentials, Host } from '@renderer/host/host'
import { call, pathOf, reader } from './client'
import type { OrderQuery } from './list-query'
import { readCart, readCheckout, readOrder, readProduct, readUser } from './wire'

export interface Profile {
  name: string
  email: string
  phone: string
}

export interface NewPassword {
  password: string
  passwordConfirm: string
}

export interface NewOrder {
  cartId: string
  address: Address
  /** The total on the shopper's screen. The order is placed at that total or not at all. */
  expectedTotalCentimes: number
}

export interface PaymentStatus {
  state: CardState
  orderNumber: number
  totalCentimes: number
}

type ReviewText = Pick<Review, 'rating' | 'comment'>
type Call = [method: ApiRequest['method'], path: string, json?: object, idempotencyKey?: string]

const writeReview = ({ rating, comment }: ReviewText) => ({ ratings: rating, title: comment })

const writeOrder = ({ address, expectedTotalCentimes }: NewOrder): WireNewOrder => ({
  shippingAddress: address,
  expectedTotal: toDirhams(expectedTotalCentimes),
})

/** The calls of someone who shops: their account, cart, orders, favourites and reviews. */
export function shopperApi(host: Host) {
  async function send<Body>(...[method, path, json, idempotencyKey]: Call): Promise<Body> {
    return (await call<Body>(host, 'order', { method, path, json, idempotencyKey })).body
  }
  const data = async <Wire>(...request: Call) => (await send<{ data: Wire }>(...request)).data
  const user = (...request: Call) => data<WireUser>(...request).then(readUser)
  const cart = (...request: Call) => data<WireCart>(...request).then(readCart)

  return {
    account: {
      me: () => user('GET', '/users/getMe'),
      logIn: (credentials: Credentials) => user('POST', '/auth/login', credentials),
      register: (account: Profile & NewPassword) => user('POST', '/auth/signup', account),
      logOut: () => send('POST', '/auth/logout'),
      edit: (profile: Profile) => user('PUT', '/users/updateMe', profile),
      changePassword: (change: NewPassword & { currentPassword: string }) =>
        user('PUT', '/users/changeMyPassword', change),
      export: () => send<PersonalData>('GET', '/users/exportMe'),
      erase: (password: string) => send('POST', '/users/eraseMe', { password }),
    },

    recovery: {
      sendCode: (email: string) => send('POST', '/auth/forgotPassword', { email }),
      checkCode: (email: string, resetCode: string) =>
        send<{ ticket: string }>('POST', '/auth/verifyResetCode', { email, resetCode }),
      reset: (email: string, ticket: string, newPassword: string) =>
        send('PUT', '/auth/resetPassword', { email, ticket, newPassword }),
    },

    cart: {
      read: () => cart('GET', '/cart'),
      add: (productId: string, color: string | null) => cart('POST', '/cart', { productId, color }),
      setQuantity: (lineId: string, quantity: number) => cart('PUT', pathOf('/cart', lineId), { quantity }),
      remove: (lineId: string) => cart('DELETE', pathOf('/cart', lineId)),
      clear: () => send('DELETE', '/cart'),
      applyCoupon: (coupon: string) => cart('PUT', '/cart/applyCoupon', { coupon }),
      removeCoupon: () => cart('DELETE', '/cart/coupon'),
      giveUpPayment: () => send('DELETE', '/cart/payment'),
    },

    checkout: {
      /** Without a city, delivery is priced to that of the last order. */
      price(city?: string) {
        const query = city === undefined ? '' : `?${new URLSearchParams({ city }).toString()}`
        return data<WireCheckout>('GET', `/cart/checkout${query}`).then(readCheckout)
      },
      orderForCash: (order: NewOrder, key: string) =>
        data<WireOrder>('POST', pathOf('/orders', order.cartId), writeOrder(order), key).then(readOrder),
      /** Gives the address at which to pay. A repeat leads to the same payment. */
      async orderByCard(order: NewOrder): Promise<string> {
        const path = pathOf('/orders/checkout-session', order.cartId)
        return (await send<{ session: { url: string } }>('POST', path, writeOrder(order))).session.url
      },
      async payment(token: string): Promise<PaymentStatus> {
        const { total, ...status } = await data<WirePaymentStatus>('GET', pathOf('/payments', token))
        return { ...status, totalCentimes: toCentimes(total) }
      },
    },

    orders: reader<OrderQuery, WireOrder, Order>(host, { entity: 'order', path: '/orders', read: readOrder }),

    favorites: {
      list: async () => (await data<WireProduct[]>('GET', '/wishlist')).map(readProduct),
      add: (productId: string) => send('POST', '/wishlist', { productId }),
      remove: (productId: string) => send('DELETE', pathOf('/wishlist', productId)),
    },

    reviews: {
      add: (product: string, text: ReviewText) => send('POST', '/review', { product, ...writeReview(text) }),
      edit: (id: string, text: ReviewText) => send('PUT', pathOf('/review', id), writeReview(text)),
      remove: (id: string) => send('DELETE', pathOf('/review', id)),
    },
  }
}
