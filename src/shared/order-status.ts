export const orderStatuses = [
  'new',
  'confirmed',
  'packed',
  'shipped',
  'delivered',
  'refused',
  'returned',
  'cancelled',
] as const
export type OrderStatus = (typeof orderStatuses)[number]
export type OrderCounts = Record<OrderStatus | 'all', number>

/** The server enforces this table and the office draws its buttons from it. A wrong step is undone, not walked back. */
export const nextStatuses: Record<OrderStatus, readonly OrderStatus[]> = {
  new: ['confirmed', 'packed', 'shipped', 'delivered', 'cancelled'],
  confirmed: ['packed', 'shipped', 'delivered', 'cancelled'],
  packed: ['shipped', 'delivered', 'cancelled'],
  shipped: ['delivered', 'refused'],
  delivered: ['returned'],
  refused: ['shipped', 'delivered', 'returned'],
  returned: [],
  cancelled: [],
}

/** Whether the order's goods are back on the shelf. Such an order is closed, and cannot be paid. */
export const isRestocked = (status: OrderStatus): boolean => status === 'cancelled' || status === 'returned'

/** Why an order was cancelled, or its parcel refused. */
export const reasonsFor = {
  cancelled: [
    'changed-mind',
    'unreachable',
    'wrong-number',
    'duplicate',
    'too-expensive',
    'out-of-stock',
    'fake',
    'other',
  ],
  refused: [
    'changed-mind',
    'unreachable',
    'wrong-address',
    'no-cash',
    'not-as-expected',
    'too-late',
    'damaged',
    'other',
  ],
} as const
export type OrderReason = (typeof reasonsFor)[keyof typeof reasonsFor][number]

export interface StepDetails {
  /** The status that the person saw. From any other, the step is refused. */
  from?: OrderStatus
  /** Of a cancellation or a refusal. */
  reason?: OrderReason
  note?: string
}

export const takesReason = (status: OrderStatus): status is keyof typeof reasonsFor =>
  status === 'cancelled' || status === 'refused'

/** Until it ships, an order's lines, address and fee can be changed. */
export const isEditable = (status: OrderStatus): boolean => nextStatuses[status].includes('cancelled')

/** The goods of such an order are sold, and still lie on the shelf. */
export const unpackedStatuses: readonly OrderStatus[] = ['new', 'confirmed']
