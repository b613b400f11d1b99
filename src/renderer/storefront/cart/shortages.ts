import type { Cart, Product } from '@shared/models'

/** All colours of a product share its stock. */
export const unitsOf = ({ lines }: Cart, product: Product): number =>
  lines.reduce((units, line) => units + (line.product.id === product.id ? line.quantity : 0), 0)

/** The products of which the cart holds more than is left. */
export function shortagesIn(cart: Cart): Product[] {
  // The payment's own order holds the stock.
  if (cart.pendingPayment) return []
  const products = new Map(cart.lines.map(({ product }) => [product.id, product]))
  return [...products.values()].filter((product) => unitsOf(cart, product) > product.quantity)
}
