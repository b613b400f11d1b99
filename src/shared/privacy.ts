import type { Order } from './models'

/** Whose data is meant: an account by its e-mail, a customer by the phone that parcels go to, or both. */
export interface Person {
  email?: string
  phone?: string
}

/** Every order is placed with a name, so only erasure leaves it empty. */
export const isErased = ({ customer }: Pick<Order, 'customer'>): boolean => customer.name === ''
