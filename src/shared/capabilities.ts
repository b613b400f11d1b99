/** What Hanout can do beyond the calls that every /api/v1 server has. */
export const capabilities = [
  'activity',
  'bulk',
  'bulk-actions',
  'coupon-batches',
  'coupon-conditions',
  'couriers',
  'edit-pictured-groups',
  'events',
  'export',
  'hide-reviews',
  'idempotency',
  'import',
  'order-status',
  'product-codes',
  'product-costs',
  'product-status',
  'selection',
  'settings',
  'stock',
  'warehouse',
] as const
export type Capability = (typeof capabilities)[number]
