import { z } from 'zod'
import { limits } from '../limits'
import { user } from './accounts'
import { text } from './common'
import { address, shippingAddress } from './orders'

export const savedAddress = address
  .extend({ _id: z.string(), alias: z.string() })
  .meta({ id: 'SavedAddress' })
export type SavedAddress = z.infer<typeof savedAddress>

export const newSavedAddress = shippingAddress.extend({
  alias: text('Alias', { max: limits.savedAddresses.aliasMax }).default(''),
})
export type NewSavedAddress = z.infer<typeof newSavedAddress>

export const userWithLists = user
  .extend({ wishlist: z.array(z.string()), addresses: z.array(savedAddress) })
  .meta({ id: 'UserWithLists' })
export type UserWithLists = z.infer<typeof userWithLists>
