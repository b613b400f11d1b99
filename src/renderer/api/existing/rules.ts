/** An existing server stores an edit that breaks one of its rules, answers 200 and exits. So they are checked here. */
import { limits } from '@shared/limits'
import { toDirhams } from '@shared/money'
import { ApiError, type ServerRule } from '../api-error'
import type * as wire from './wire'

export function demand(isKept: unknown, rule: ServerRule): asserts isKept {
  if (!isKept) throw new ApiError('server-rule', `The server's rule "${rule}" would be broken`, { rule })
}

/** The server may trim a text, and stores each `<` as `&lt;`. */
export const fits = (text: string, min: number, max = Infinity): boolean =>
  text.trim().length >= min && text.replaceAll('<', '&lt;').length <= max

/** The server makes an address of the title, and can do so only from these. */
const addressCharacter = /[a-z0-9à-öù-ýا-غف-ي]/i

type CheckedProduct = Pick<wire.Product, 'title' | 'description' | 'price' | 'quantity'>

export function checkProduct({ title, description, price, quantity }: CheckedProduct): void {
  demand(fits(title, 3) && addressCharacter.test(title), 'title')
  demand(fits(description, 20, 2000), 'description')
  demand(price !== null && price <= toDirhams(limits.priceMaxCentimes), 'price')
  demand(Number.isFinite(quantity), 'quantity')
}
