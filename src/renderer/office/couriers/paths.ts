export const paths = {
  balances: '/admin/couriers',
  newCourier: '/admin/couriers/new',
  courier: (id: string) => `/admin/couriers/edit/${id}`,
  parcels: '/admin/couriers/parcels',
  parcelOrder: (orderId: string) => `/admin/couriers/parcels/${orderId}`,
  handOvers: '/admin/couriers/hand-overs',
  handOver: (id: string) => `/admin/couriers/hand-overs/${id}`,
  newHandOver: '/admin/couriers/hand-over',
  statements: '/admin/couriers/statements',
  newStatement: '/admin/couriers/import',
}

export const parcelsWhere = (filters: Record<string, string>): string =>
  `${paths.parcels}?${new URLSearchParams(filters).toString()}`
