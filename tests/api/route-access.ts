/** Who may call each route. It is written out, and not derived from the server, so that the two can disagree. */

/** `owner` is the shopper whose cart, order or review the address names, and `stranger` is another shopper. */
export const callers = ['visitor', 'stranger', 'owner', 'photo', 'warehouse', 'manager', 'admin'] as const
export type Caller = (typeof callers)[number]

const admin: Caller[] = ['admin']
const managers: Caller[] = [...admin, 'manager']
const desk: Caller[] = [...managers, 'warehouse']
const studio: Caller[] = [...managers, 'photo']
const staff: Caller[] = [...desk, 'photo']
const owner: Caller[] = ['owner']
const shoppers: Caller[] = [...owner, 'stranger']
const signedIn: Caller[] = [...staff, ...shoppers]
const anyone: Caller[] = [...signedIn, 'visitor']

/** Under /api/v1, spelt as in the OpenAPI document. */
export const routeAccess: Record<string, Caller[]> = {
  // Accounts
  'GET /meta': anyone,
  'GET /storefront': anyone,
  'GET /storefront/legal': anyone,
  'POST /setup': anyone,
  'POST /auth/login': anyone,
  'POST /auth/signup': anyone,
  'POST /auth/logout': anyone,
  'POST /auth/forgotPassword': anyone,
  'POST /auth/verifyResetCode': anyone,
  'PUT /auth/resetPassword': anyone,
  'GET /users/getMe': signedIn,
  'PUT /users/updateMe': signedIn,
  'PUT /users/changeMyPassword': signedIn,
  'GET /sessions': staff,
  'DELETE /sessions': staff,
  'DELETE /sessions/{id}': staff,
  'GET /users': admin,
  'POST /users': admin,
  'GET /staff': admin,
  'GET /staff/{id}': admin,
  'PUT /staff/{id}': admin,
  'PUT /staff/{id}/password': admin,
  'GET /staff/{id}/sessions': admin,
  'DELETE /staff/{id}/sessions': admin,
  'DELETE /staff/{id}/sessions/{session}': admin,

  // The shop itself
  'GET /settings': admin,
  'PUT /settings': admin,
  'POST /settings/test-mail': admin,
  'GET /events': staff,
  'GET /activity': staff,
  'GET /activity/{id}': staff,
  'GET /activity/{id}/changes': staff,
  'POST /activity/{id}/undo': staff,
  'GET /activity/staff': managers,

  // Catalogue
  'GET /categories': anyone,
  'GET /categories/{id}': anyone,
  'GET /categories/export': staff,
  'POST /categories': managers,
  'PUT /categories/{id}': managers,
  'DELETE /categories/{id}': managers,
  'POST /categories/bulk': managers,
  'POST /categories/selection': managers,
  'GET /subCategories': anyone,
  'GET /subCategories/{id}': anyone,
  'GET /subCategories/export': staff,
  'POST /subCategories': managers,
  'PUT /subCategories/{id}': managers,
  'DELETE /subCategories/{id}': managers,
  'POST /subCategories/bulk': managers,
  'POST /subCategories/selection': managers,
  'GET /brand': anyone,
  'GET /brand/{id}': anyone,
  'GET /brand/export': staff,
  'POST /brand': managers,
  'PUT /brand/{id}': managers,
  'DELETE /brand/{id}': managers,
  'POST /brand/bulk': managers,
  'POST /brand/selection': managers,
  'GET /categories/{id}/subCategories': anyone,
  'GET /products': anyone,
  'GET /products/{id}': anyone,
  'GET /products/export': staff,
  'PUT /products/{id}': staff,
  'POST /products/bulk': staff,
  'POST /products': studio,
  'POST /pictures': studio,
  'POST /products/selection': desk,
  'POST /products/selection/preview': desk,
  'DELETE /products/{id}': managers,
  'POST /imports': managers,
  'GET /imports/{id}': managers,
  'DELETE /imports/{id}': managers,
  'POST /imports/{id}/check': managers,
  'POST /imports/{id}/run': managers,
  'POST /imports/{id}/cancel': managers,
  'GET /imports/{id}/{list}/{page}': managers,
  'GET /imports/{id}/bad-rows': managers,

  // Reviews
  'GET /review': anyone,
  'GET /review/{id}': anyone,
  'GET /products/{id}/reviews': anyone,
  'POST /review': shoppers,
  'POST /products/{id}/reviews': shoppers,
  'PUT /review/{id}': owner,
  'DELETE /review/{id}': [...managers, ...owner],
  'POST /review/selection': managers,
  'GET /review/export': staff,

  // Coupons
  'GET /coupon': managers,
  'GET /coupon/{id}': managers,
  'GET /coupon/export': managers,
  'POST /coupon': managers,
  'PUT /coupon/{id}': managers,
  'DELETE /coupon/{id}': managers,
  'POST /coupon/bulk': managers,
  'POST /coupon/selection': managers,
  'POST /coupon/batch': managers,

  // Shopping
  'GET /wishlist': signedIn,
  'POST /wishlist': shoppers,
  'DELETE /wishlist/{id}': shoppers,
  'GET /cart': shoppers,
  'POST /cart': shoppers,
  'DELETE /cart': shoppers,
  'PUT /cart/applyCoupon': shoppers,
  'DELETE /cart/coupon': shoppers,
  'GET /cart/checkout': shoppers,
  'DELETE /cart/payment': shoppers,
  'PUT /cart/{id}': owner,
  'DELETE /cart/{id}': owner,
  'POST /orders/{id}': owner,
  'GET /orders/checkout-session/{id}': owner,
  'POST /orders/checkout-session/{id}': owner,
  'GET /payments/{token}': anyone,

  // Orders
  'GET /orders': [...desk, ...shoppers],
  'GET /orders/{id}': [...desk, ...owner],
  'GET /orders/export': desk,
  'GET /orders/counts': desk,
  'POST /orders': desk,
  'POST /orders/quote': desk,
  'POST /orders/selection': desk,
  'PUT /orders/{id}': desk,
  'PUT /orders/{id}/pay': desk,
  'PUT /orders/{id}/deliver': desk,
  'PUT /orders/{id}/status': desk,
  'GET /orders/{id}/timeline': desk,
  'POST /orders/{id}/notes': desk,
  'PUT /orders/{id}/card': managers,

  // Calls and customers
  'GET /calls': desk,
  'POST /calls/{seat}/next': desk,
  'PUT /calls/{seat}/orders/{id}': desk,
  'POST /calls/{seat}/orders/{id}': desk,
  'DELETE /calls/{seat}': desk,
  'GET /customers': desk,
  'GET /customers/{id}': desk,
  'GET /customers/export': desk,
  'PUT /customers/{id}/blacklist': desk,

  // The warehouse
  'GET /scan': desk,
  'GET /orders/{id}/goods': desk,
  'POST /orders/pick-list': desk,
  'PUT /orders/{id}/pack': desk,
  'POST /orders/{id}/returns': desk,
  'PUT /returns/{id}': desk,
  'GET /stock/low': desk,
  'POST /stock/levels': desk,
  'POST /stock/deliveries': desk,
  'POST /stock/counts': desk,
  'GET /products/{id}/stock': desk,
  'GET /products/{id}/movements': desk,
  'POST /products/{id}/movements': desk,

  // Couriers
  'GET /couriers': desk,
  'GET /couriers/{id}': desk,
  'GET /couriers/balances': desk,
  'POST /couriers': desk,
  'PUT /couriers/{id}': desk,
  'DELETE /couriers/{id}': desk,
  'POST /couriers/bulk': desk,
  'POST /couriers/selection': desk,
  'GET /parcels': desk,
  'PUT /parcels/{id}': desk,
  'GET /hand-overs': desk,
  'POST /hand-overs': desk,
  'POST /hand-overs/candidates': desk,
  'GET /hand-overs/{id}/sheet': desk,
  'POST /parcels/cash': managers,
  'GET /statements': managers,
  'POST /couriers/{id}/statements': managers,
  'POST /couriers/{id}/statements/check': managers,

  // Papers and figures
  'GET /papers/letterhead': desk,
  'POST /papers/shipments': desk,
  'POST /papers/order-invoices': desk,
  'GET /orders/{id}/invoices': desk,
  'POST /orders/{id}/invoice': desk,
  'POST /orders/{id}/invoice/replacement': desk,
  'POST /invoices': desk,
  'POST /invoices/preview': desk,
  'GET /reports/waiting': desk,
  'GET /invoices': managers,
  'GET /invoices/workbook': managers,
  'POST /papers/invoices': managers,
  'GET /reports/sales': managers,
}

/** The routes outside the document. None of them heeds a session: each answers everyone alike, with this status. */
export const openRoutes: Record<string, number> = {
  'GET /api/v1/openapi.json': 200,
  'GET /*': 200,
  'GET /assets/*': 200,
  'GET /robots.txt': 200,
  'GET /sitemap.xml': 200,
  'GET /sitemap-pages.xml': 200,
  'GET /sitemap-products-:part(^\\d{1,9}).xml': 200,
  'GET /products/:name.jpg': 200,
  'GET /categories/:name.jpg': 200,
  'GET /brands/:name.jpg': 200,
  // A preflight that names no origin.
  'OPTIONS *': 400,

  // A callback counts by its signature, and not by who sends it.
  'POST /pay/callback/stripe': 400,
  'POST /pay/callback/cmi': 404,
  'POST /pay/callback/practice': 404,

  // These go by the payment's random token.
  'GET /pay/:token': 303,
  'GET /pay/:token/done': 303,
  'POST /pay/:token/done': 303,
  'GET /pay/:token/cancel': 303,
  'POST /pay/:token/cancel': 303,
}
