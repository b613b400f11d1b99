import type { Order } from '@shared/models'

/** Money that the provider reported and no order could take. It waits for staff. */
export const flaggedStates = ['late', 'wrong-amount'] as const

export const flagOf = ({ card }: Order) => flaggedStates.find((state) => state === card?.state)

/** Its shopper is still on the provider's page, so it is nobody's work yet. */
export const isAwaitingCard = ({ card }: Order): boolean => card?.state === 'pending'
