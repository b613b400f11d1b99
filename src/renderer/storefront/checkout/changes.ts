import type { Cart } from '@shared/models'

export type CartChange =
  | { kind: 'price' | 'quantity'; title: string; was: number; now: number }
  | { kind: 'gone' | 'added'; title: string }
  | { kind: 'discount'; was: number; now: number }

const rateOf = (cart: Cart): number => cart.discountCentimes / cart.subtotalCentimes

/** What is different in the goods and their coupon since the shopper saw them. */
export function changesBetween(seen: Cart, now: Cart): CartChange[] {
  const changes: CartChange[] = []
  for (const before of seen.lines) {
    const { title } = before.product
    const line = now.lines.find(({ id }) => id === before.id)
    if (!line) {
      changes.push({ kind: 'gone', title })
      continue
    }
    if (line.unitCentimes !== before.unitCentimes)
      changes.push({ kind: 'price', title, was: before.unitCentimes, now: line.unitCentimes })
    if (line.quantity !== before.quantity)
      changes.push({ kind: 'quantity', title, was: before.quantity, now: line.quantity })
  }
  for (const line of now.lines) {
    if (!seen.lines.some(({ id }) => id === line.id))
      changes.push({ kind: 'added', title: line.product.title })
  }

  // A discount that only follows the prices is no news. Rounding moves it by up to a centime on each side.
  const slack =
    now.subtotalCentimes === seen.subtotalCentimes ? 0 : 1 + now.subtotalCentimes / seen.subtotalCentimes
  if (Math.abs(Math.round(rateOf(seen) * now.subtotalCentimes) - now.discountCentimes) > slack)
    changes.push({ kind: 'discount', was: seen.discountCentimes, now: now.discountCentimes })
  return changes
}
