/** A customer is a delivery phone number, with or without an account. The latest order gives the name and the city. */
export interface Customer {
  id: string
  phone: string
  name: string
  city: string
  orderCount: number
  deliveries: number
  refusals: number
  /** The refused share of the parcels that reached an end, from 0 to 1. Null before the first. */
  refusalRate: number | null
  /** On the orders that are delivered. */
  spentCentimes: number
  /** When they first ordered. */
  createdAt: string
  lastOrderAt: string
  /** Null unless they are blacklisted. */
  blacklistReason: string | null
}

/** The normalised phone, padded to the 24 digits of an id. */
export const customerIdOf = (phone: string): string => phone.padStart(24, '0')
