import { newId } from '@shared/ids'
import { address, type Client } from './client'

/** As staff: enters an order for one unit, taken by phone. */
export const orderFrom = (staff: Client, product, { name = 'Amina Tazi', language = 'fr', ...where } = {}) =>
  staff.create('/orders', {
    source: 'phone',
    name,
    language,
    shippingAddress: { ...address, ...where },
    cartItems: [{ productId: product._id, color: product.colors[0], quantity: 1 }],
  })

/** One open call page. */
export function callerAt(staff: Client) {
  const seat = `/calls/${newId()}`
  return {
    next: (request = {}) => staff.create(`${seat}/next`, request),
    renew: async ({ _id }) => (await staff.must('PUT', `${seat}/orders/${_id}`)).data,
    record: ({ _id }, outcome) => staff.post(`${seat}/orders/${_id}`, outcome),
    release: () => staff.must('DELETE', seat),
  }
}
