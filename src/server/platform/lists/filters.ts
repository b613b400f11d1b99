import { sql } from 'kysely'
import { addDays, isDay, shopDay, startOfShopDay } from '@shared/calendar'
import { idPattern } from '@shared/ids'
import { toCentimes } from '@shared/money'
import type { Condition } from '../database/search'
import { InvalidFields } from '../refusal'

export const comparisons = { gte: '>=', gt: '>', lte: '<=', lt: '<' } as const
export type Comparison = keyof typeof comparisons

/** One query parameter: `price[gte]=100`, or `status[in][]` with its values. */
export interface FilterRequest {
  name: string
  operator: Comparison | 'in'
  values: string[]
}

export type Filter = (request: FilterRequest) => Condition

export const badParameter = (name: string, value: unknown, message: string): InvalidFields =>
  new InvalidFields({ path: name, value, message, location: 'query' })

interface ValueKind {
  expected: string
  isOrdered?: boolean
  read(text: string): string | number | undefined
}

function columnFilter(column: string, kind: ValueKind): Filter {
  return ({ name, operator, values }) => {
    const parsed = values.map((text) => {
      const value = kind.read(text)
      if (value === undefined) throw badParameter(name, text, `The filter ${name} takes ${kind.expected}`)
      return value
    })
    if (operator === 'in') return sql`${sql.id(column)} in (${sql.join(parsed)})`
    if (!kind.isOrdered) throw badParameter(name, operator, `The filter ${name} takes no range`)
    return sql`${sql.id(column)} ${sql.raw(comparisons[operator])} ${parsed[0]}`
  }
}

const isDecimal = (text: string): boolean => /^-?\d{1,13}(\.\d+)?$/.test(text)

function readInstant(text: string): string | undefined {
  const isTime = /^\d{4}-\d\d-\d\dT[\d:.]+(Z|[+-]\d\d:\d\d)$/.test(text) && !Number.isNaN(Date.parse(text))
  return isTime ? new Date(text).toISOString() : undefined
}

export const idFilter = (column: string): Filter =>
  columnFilter(column, {
    expected: 'ids of 24 hex digits',
    read: (text) => (idPattern.test(text) ? text.toLowerCase() : undefined),
  })

export const textFilter = (column: string, normalise = (text: string) => text): Filter =>
  columnFilter(column, { expected: 'text', read: normalise })

export const choiceFilter = (column: string, choices: readonly string[]): Filter =>
  columnFilter(column, {
    expected: `one of ${choices.join(', ')}`,
    read: (text) => choices.find((choice) => choice === text),
  })

export const numberFilter = (column: string): Filter =>
  columnFilter(column, {
    expected: 'a number',
    isOrdered: true,
    read: (text) => (isDecimal(text) ? Number(text) : undefined),
  })

export const moneyFilter = (column: string): Filter =>
  columnFilter(column, {
    expected: 'an amount such as 149.90',
    isOrdered: true,
    read: (text) => (isDecimal(text) ? toCentimes(Number(text)) : undefined),
  })

const aDate = 'a date such as 2026-12-31'

/** For a column that holds a shop day. */
export const dayFilter = (column: string): Filter =>
  columnFilter(column, {
    expected: aDate,
    isOrdered: true,
    read(text) {
      const instant = readInstant(text)
      if (instant) return shopDay(instant)
      return isDay(text) ? text : undefined
    },
  })

/** For a column that holds an instant. A bare date stands for that whole shop day. */
export function timeFilter(column: string): Filter {
  const byInstant = columnFilter(column, { expected: aDate, isOrdered: true, read: readInstant })
  return (request) => {
    const [day, ...more] = request.values
    // The last year is left out because its next day has no four-digit spelling.
    if (day === undefined || more.length > 0 || !isDay(day) || day >= '9999') return byInstant(request)
    const field = sql.id(column)
    const [start, end] = [startOfShopDay(day), startOfShopDay(addDays(day, 1))]
    const conditions: Record<FilterRequest['operator'], Condition> = {
      gte: sql`${field} >= ${start}`,
      gt: sql`${field} >= ${end}`,
      lte: sql`${field} < ${end}`,
      lt: sql`${field} < ${start}`,
      in: sql`${field} >= ${start} and ${field} < ${end}`,
    }
    return conditions[request.operator]
  }
}

export function yesNoFilter(holds: Condition): Filter {
  return ({ name, operator, values }) => {
    const [value] = values
    if (operator !== 'in' || values.length > 1 || (value !== 'true' && value !== 'false')) {
      throw badParameter(name, value, `The filter ${name} takes true or false`)
    }
    return value === 'true' ? holds : sql`not (${holds})`
  }
}

/** What every list of stored records can be filtered by. */
export const recordFilters = {
  id: idFilter('id'),
  createdAt: timeFilter('createdAt'),
  updatedAt: timeFilter('updatedAt'),
}
