export { allGroupsPath, type GroupKind, groupPath, productPath } from '@shared/storefront-paths'

export const paths = {
  login: '/login',
  register: '/register',
  forgotPassword: '/user/forget-password',
  verifyCode: '/user/verify-code',
  resetPassword: '/user/reset-password',
  cart: '/cart',
  checkout: '/order/paymethoud',
  orders: '/user/allorders',
  favorites: '/user/favoriteproducts',
  profile: '/user/profile',
  controlPanel: '/admin/allproducts',
} as const

/** The login page, which leads on to `next`. */
export const loginPath = (next: string): string =>
  next === '/' ? paths.login : `${paths.login}?${new URLSearchParams({ next }).toString()}`
