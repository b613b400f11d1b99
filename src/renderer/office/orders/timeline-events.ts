import { type ComponentType, lazy } from 'react'
import { CourierEvent } from '../couriers/courier-event'
import { PaperEvent } from '../papers/paper-event'
import { CallEvent } from '../confirm/call-event'

export interface EventProps {
  /** What follows the dot in the event's name. */
  name: string
  facts: Record<string, unknown>
}

/** Who words the events on an order's timeline, by what comes before the dot in their names. */
export const eventWords: Record<string, ComponentType<EventProps>> = {
  packing: lazy(() => import('../pack/packing-event')),
  returns: lazy(() => import('../returns/return-event')),
  papers: PaperEvent,
  couriers: CourierEvent,
  calls: CallEvent,
}
