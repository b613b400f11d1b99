import { randomInt, randomUUID } from 'node:crypto'
import type { WireCheckout, WireOrder } from '@shared/contract/orders'
import { Client } from './client'

const address = { details: '1 Market Street', city: 'Fès', postalCode: '30000' }

/** A phone is a customer to the shop, and each of the peer's orders is a new customer's. */
const newPhone = (): string => `06${randomInt(10_000_000, 100_000_000)}`

export function signUpShoppers(url: string, count: number): Promise<Client[]> {
  async function signUp(): Promise<Client> {
    const password = randomUUID()
    const account = { name: 'Shopper', email: `${randomUUID()}@bench.test`, phone: newPhone(), password }
    const { token } = await new Client(url).post<{ token: string }>('/auth/signup', {
      ...account,
      passwordConfirm: password,
    })
    return new Client(url, token)
  }
  return Promise.all(Array.from({ length: count }, signUp))
}

/** Buys one item as the storefront does: into the cart, priced with its delivery, and ordered at that total. */
export async function buy(shopper: Client, productId: string, color?: string): Promise<WireOrder> {
  const cart = await shopper.post<{ data: { _id: string } }>('/cart', { productId, color })
  const priced = await shopper.get<{ data: WireCheckout }>(`/cart/checkout?city=${address.city}`)
  const order = {
    shippingAddress: { ...address, phone: newPhone() },
    expectedTotal: priced.data.totalOrderPrice,
  }
  return (await shopper.post<{ data: WireOrder }>(`/orders/${cart.data._id}`, order)).data
}
