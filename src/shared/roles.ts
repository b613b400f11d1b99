import type { Entity, ProductFields, ProductStatus } from './models'

export const staffRoles = ['admin', 'manager', 'warehouse', 'photo'] as const
export const roles = [...staffRoles, 'user'] as const
export type StaffRole = (typeof staffRoles)[number]
export type Role = (typeof roles)[number]

const grants = {
  signedIn: roles,
  shop: ['user'],
  enterOffice: staffRoles,
  createProducts: ['admin', 'manager', 'photo'],
  manageCatalog: ['admin', 'manager'],
  manageCoupons: ['admin', 'manager'],
  seeCosts: ['admin', 'manager'],
  seeSales: ['admin', 'manager'],
  seeAllActivity: ['admin', 'manager'],
  manageOrders: ['admin', 'manager', 'warehouse'],
  manageStock: ['admin', 'manager', 'warehouse'],
  readOrders: ['admin', 'manager', 'warehouse', 'user'],
  editPictures: ['admin', 'manager', 'photo'],
  removeReviews: ['admin', 'manager', 'user'],
  hideReviews: ['admin', 'manager'],
  settlePayments: ['admin', 'manager'],
  keepAccounts: ['admin', 'manager'],
  manageStaff: ['admin'],
  manageSettings: ['admin'],
} as const satisfies Record<string, readonly Role[]>

export type Permission = keyof typeof grants

export const rolesWith = (permission: Permission): readonly Role[] => grants[permission]

export const can = (role: Role | undefined, permission: Permission): boolean =>
  role !== undefined && rolesWith(permission).includes(role)

const readers: Record<Entity, Permission> = {
  product: 'enterOffice',
  category: 'enterOffice',
  subCategory: 'enterOffice',
  brand: 'enterOffice',
  coupon: 'manageCoupons',
  order: 'manageOrders',
  call: 'manageOrders',
  customer: 'manageOrders',
  return: 'manageOrders',
  courier: 'manageOrders',
  parcel: 'manageOrders',
  review: 'hideReviews',
  staff: 'manageStaff',
  shop: 'manageSettings',
}

/** Whether history and events tell a role of this kind of record. */
export const canFollow = (role: Role, entity: Entity): boolean => can(role, readers[entity])

/** Whether a role may change one field of a product in this status. Photo staff prepare drafts; others publish them. */
export function canEditProductField(role: Role, field: keyof ProductFields, status: ProductStatus): boolean {
  if (can(role, 'manageCatalog')) return true
  if (field === 'quantity') return can(role, 'manageStock')
  if (field === 'pictures') return can(role, 'editPictures')
  return can(role, 'createProducts') && status === 'draft' && field !== 'status' && field !== 'costCentimes'
}
