/** How an existing `singular` server stores, checks and lists its records, faults included. */
import { randomBytes } from 'node:crypto'

export class Failure extends Error {
  constructor(
    readonly status: number,
    message: string,
    readonly body: object = status < 500 ? { status: 'fail', message } : { message },
  ) {
    super(message)
  }
}

export const invalid = (path: string, msg: string) =>
  new Failure(400, msg, { errors: [{ type: 'field', msg, path, location: 'body' }] })

export const newId = () => randomBytes(12).toString('hex')
export const isId = (text) => /^[0-9a-f]{24}$/.test(text)

const isWithin = (text, min: number, max = Infinity) => text?.length >= min && text.length <= max
const isGiven = (value) => value !== undefined && value !== null && value !== ''

/** The checks of the database, by field. */
const rules = {
  categories: { name: (name) => isWithin(name, 3, 32) },
  brand: { name: (name) => isWithin(name, 3, 32) },
  subcategories: { name: (name) => isWithin(name, 2, 32), category: isGiven },
  coupon: { name: isGiven, discount: isGiven, expire: isGiven },
  products: {
    title: (title) => isWithin(title, 3) && /[a-z\d\u0621-\u064a]/i.test(title),
    description: (description) => isWithin(description, 20, 2000),
    price: (price) => isGiven(price) && price <= 200_000,
    quantity: isGiven,
    category: isGiven,
    imageCover: isGiven,
    ratingsAverage: (average) => !isGiven(average) || (average >= 1 && average <= 5),
  },
}

export const brokenField = (kind: string, record) =>
  Object.keys(rules[kind] ?? {}).find((field) => !rules[kind][field](record[field]))

const numbers = ['price', 'priceAfterDescount', 'quantity', 'ratingsAverage', 'discount']
const texts = ['name', 'title', 'description', 'image', 'imageCover', 'expire']

/** The fields of a body that the server knows, as it stores them. */
export function cast(body) {
  const fields = {}
  for (const [field, value] of Object.entries(body)) {
    const refusal = new Failure(500, `Cast to value failed for "${String(value)}" at path "${field}"`)
    if (numbers.includes(field)) {
      fields[field] = isGiven(value) ? Number(value) : null
      if (Number.isNaN(fields[field])) throw refusal
    } else if (['category', 'brand', 'subCategories'].includes(field)) {
      if (value !== null && ![value].flat().every(isId)) throw refusal
      fields[field] = field === 'subCategories' ? [value].flat() : value
    } else if (field === 'colors' || field === 'images') fields[field] = [value].flat()
    else if (texts.includes(field)) fields[field] = value
  }
  return fields
}

const controls = ['page', 'limit', 'sort', 'fields', 'keyword']
const bounds = { gte: (a, b) => a >= b, gt: (a, b) => a > b, lte: (a, b) => a <= b, lt: (a, b) => a < b }

function filterOf(name: string, values: string[]) {
  const [field, bound] = name.split(/[[\]]/)
  if (field === 'category' || field === 'brand') {
    if (bound === '$in' || !values.every(isId)) throw new Failure(400, '', { error: `Invalid ${field} ID` })
    if (bound && values.length > 1) throw new Failure(500, "Can't use in")
  }
  if (bound in bounds) return (record) => bounds[bound](record[field], values[0])
  return (record) => [record[field]].flat().some((value) => String(value) === values.at(-1))
}

function patternOf(keyword: string) {
  try {
    return new RegExp(keyword, 'i')
  } catch {
    throw new Failure(500, 'Regular expression is invalid')
  }
}

export function listPage(records, query: URLSearchParams) {
  const narrow = (found, names: string[]) =>
    names.reduce((left, name) => left.filter(filterOf(name, query.getAll(name))), found)
  const names = [...query.keys()].filter((name) => !controls.includes(name))
  // Only these two filters count towards the number of pages.
  const counted = narrow(
    records,
    names.filter((name) => /^(category|brand)/.test(name)),
  )
  let found = narrow(counted, names)

  if (query.get('keyword')) {
    const pattern = patternOf(query.get('keyword'))
    found = found.filter((record) =>
      [record.name, record.title, record.description].some((text) => text && pattern.test(text)),
    )
  }
  for (const key of (query.get('sort') || '-createdAt').split(',').toReversed()) {
    const field = key.replace('-', '')
    const order = (a, b) => Number(a[field] > b[field]) - Number(a[field] < b[field])
    found = found.toSorted((a, b) => (key.startsWith('-') ? order(b, a) : order(a, b)))
  }

  const currentPage = Number(query.get('page')) || 1
  const limit = Number(query.get('limit')) || 50
  const data = found.slice((currentPage - 1) * limit, currentPage * limit)
  const numberOfPages = Math.ceil(counted.length / limit)
  return { results: data.length, paginationResult: { currentPage, limit, numberOfPages }, data }
}
