/** What existing clients really send, turned into what they mean. No other module knows of it. */
import type { FastifyRequest } from 'fastify'
import { pictureFile } from '@shared/pictures'
import { apiPrefix } from '@shared/transport'

type Fields = Record<string, unknown>
/** Each gives the value that was meant, or undefined for a field that was not meant at all. */
type Mends = Record<string, (value: unknown) => unknown>

/** Sent back by a client that edits a record as it read it. */
const readOnly = new Set([
  '_id',
  'id',
  '__v',
  'slug',
  'createdAt',
  'updatedAt',
  'sold',
  'ratingsAverage',
  'ratingsQuantity',
  'reviews',
  'productCount',
  'uses',
])

const isObject = (value: unknown): value is Fields =>
  typeof value === 'object' && value !== null && !Array.isArray(value)

function tidier(mends: Mends): (fields: Fields) => Fields {
  return function tidy(fields) {
    const kept: [string, unknown][] = []
    for (const name of Object.keys(fields)) {
      if (readOnly.has(name)) continue
      let value = fields[name]
      if (name === 'was' && isObject(value)) value = tidy(value)
      else if (Object.hasOwn(mends, name)) value = mends[name]?.(value)
      if (value !== undefined) kept.push([name, value])
    }
    return Object.fromEntries(kept)
  }
}

/** The value of a picker's first option. */
export const isNothingChosen = (value: unknown): boolean => value === 'val' || value === '0' || value === ''

const isBlankNumber = (value: unknown): boolean => value === 'NaN' || value === ''
const isZero = (value: unknown): boolean => value === 0 || (typeof value === 'string' && Number(value) === 0)
const idOf = (value: unknown): unknown => (isObject(value) ? (value._id ?? value) : value)
const listOf = (value: unknown): unknown[] => [value ?? []].flat().filter((item) => item !== '')

function reference(value: unknown): unknown {
  if (value === 'undefined') return undefined
  return isNothingChosen(value) ? null : idOf(value)
}

function picture(value: unknown): unknown {
  if (value === 'null' || value === 'undefined' || value === '') return undefined
  return typeof value === 'string' ? pictureFile(value) : value
}

const tidyProductFields = tidier({
  priceAfterDescount: (value) => (isBlankNumber(value) || isZero(value) ? null : value),
  cost: (value) => (isBlankNumber(value) ? null : value),
  vatRate: (value) => (isBlankNumber(value) ? null : value),
  quantity: (value) => (isBlankNumber(value) ? undefined : value),
  category: reference,
  brand: reference,
  subCategories: (value) => (listOf(value).includes('undefined') ? undefined : listOf(value).map(idOf)),
  colors: listOf,
  imageCover: picture,
  images: (value) => listOf(value).map((item) => picture(item) ?? item),
})

export function tidyProduct(fields: Fields): Fields {
  if (fields.colours === undefined) return tidyProductFields(fields)
  const { colours, ...others } = fields
  return tidyProductFields({ colors: colours, ...others })
}

function tidyBulkChange(change: unknown): unknown {
  if (!isObject(change) || !isObject(change.set)) return change
  const was = isObject(change.was) ? tidyProduct(change.was) : change.was
  return { ...change, set: tidyProduct(change.set), was }
}

export const tidyProductBulk = tidier({
  changes: (changes) => (Array.isArray(changes) ? changes.map(tidyBulkChange) : changes),
})

export const tidyGroup = tidier({ image: picture })
export const tidySubCategory = tidier({ category: (value) => reference(value) ?? undefined })

const day = (value: unknown): unknown =>
  typeof value === 'string' ? value.replace(/T00:00:00\.000Z$/, '') : value
export const tidyCoupon = tidier({ expire: day, startsAt: day })

export const tidyCartLine = tidier({
  quantity: (value) => (value === false || value === '' ? undefined : value),
})

export function tidyQuery(query: Fields): Fields {
  const chosen = Object.entries(query).filter(
    ([name, value]) => !(/^(category|brand)\b/.test(name) && isNothingChosen(value)),
  )
  return Object.fromEntries(
    chosen.map(([name, value]) => [name === 'isDeliverd' ? 'isDelivered' : name, value]),
  )
}

/** Existing clients show "Log in first" only for a 500, and a visitor's token is the text `null`. */
export function expectsOldLoginError({ method, headers, routeOptions }: FastifyRequest): boolean {
  const isAddition =
    method === 'POST' && [`${apiPrefix}/cart`, `${apiPrefix}/wishlist`].includes(routeOptions.url ?? '')
  return isAddition && headers.authorization === 'Bearer null'
}
