import { z } from 'zod'
import { order } from './orders'

export const shipment = z.object({
  order,
  toCollect: z.number().describe('Cash at the door. 0 for a paid order.'),
  parcel: z.object({ courier: z.string(), trackingNumber: z.string() }).nullable(),
})
export type WireShipment = z.infer<typeof shipment>
