/** Reads a list's query string. What is wrong is refused by name; what is merely empty counts as absent. */
import { plainName, wireName } from '@shared/contract/field-names'
import { limits } from '@shared/limits'
import type { PageRequest, SortKey } from '../database/paging'
import type { Condition } from '../database/search'
import type { Db } from '../database/tables'
import { badParameter, type Comparison, comparisons } from './filters'
import type { List } from './list'

export type Query = Record<string, unknown>

export interface ListRequest extends PageRequest {
  page: number
  fields?: string[]
}

const reserved = ['page', 'limit', 'sort', 'keyword', 'fields']

const textsOf = (value: unknown): string[] =>
  [value].flat().flatMap((text) => (typeof text === 'string' && text.trim() !== '' ? [text.trim()] : []))
const commaSeparated = (value: unknown): string[] =>
  textsOf(value).flatMap((text) => textsOf(text.split(',')))
const lookUp = <Value>(table: Record<string, Value>, key: string): Value | undefined =>
  Object.hasOwn(table, key) ? table[key] : undefined
const namesOf = (list: List, table: object): string =>
  Object.keys(table)
    .map((field) => wireName(list.subject, field))
    .join(', ')

/** Existing clients send `undefined` and the like where they mean the default. */
function readCount(query: Query, name: 'page' | 'limit'): number | undefined {
  const value = Number(textsOf(query[name])[0])
  if (Number.isNaN(value) || value === 0) return undefined
  if (!Number.isSafeInteger(value) || value < 0)
    throw badParameter(name, query[name], `${name} must be a whole number from 1`)
  return value
}

function readSort(list: List, query: Query): SortKey[] {
  const columns = { ...list.sorts, createdAt: 'createdAt', id: 'id' }
  const keys = new Map<string, SortKey>()
  for (const text of commaSeparated(query.sort)) {
    const name = text.replace(/^[-+]/, '')
    const column = lookUp(columns, plainName(list.subject, name))
    if (!column)
      throw badParameter('sort', text, `Cannot sort by "${name}". Use one of ${namesOf(list, columns)}`)
    if (!keys.has(column)) keys.set(column, { column, descending: text.startsWith('-') })
  }
  return keys.size > 0 ? [...keys.values()] : [{ column: 'createdAt', descending: true }]
}

function splitParameter(parameter: string): { name: string; operator: string } {
  const [, name = parameter, operator = 'in'] = /^(\w+)(?:\[(\w+)\])?(?:\[\])?$/.exec(parameter) ?? []
  return { name, operator }
}

function readFilter(list: List, parameter: string, values: string[]): Condition {
  const { name, operator } = splitParameter(parameter)
  const filter = lookUp(list.filters, plainName(list.subject, name))
  if (!filter) {
    throw badParameter(
      parameter,
      values[0],
      `Cannot filter by "${name}". Use one of ${namesOf(list, list.filters)}`,
    )
  }
  if (operator === 'in') return filter({ name, operator, values })
  if (!lookUp(comparisons, operator)) {
    throw badParameter(parameter, values[0], `Unknown comparison "${operator}". Use in, gte, gt, lte or lt`)
  }
  if (values.length > 1) throw badParameter(parameter, values, `Give ${parameter} only once`)
  return filter({ name, operator: operator as Comparison, values })
}

/** Each filter with its values. Some clients number them, as `status[in][0]` and `status[in][1]`. */
function filtersOf(query: Query): Map<string, string[]> {
  const { max, valuesMax, lengthMax } = limits.filters
  const filters = new Map<string, string[]>()
  let valueCount = 0
  for (const [written, value] of Object.entries(query)) {
    const values = textsOf(value)
    if (reserved.includes(written) || values.length === 0) continue
    valueCount += values.length
    if (valueCount > valuesMax)
      throw badParameter(written, undefined, `Give at most ${valuesMax} filter values`)
    if (values.some((text) => text.length > lengthMax))
      throw badParameter(written, undefined, `A filter's value has at most ${lengthMax} characters`)

    const parameter = written.replace(/\[\d+\]$/, '[]')
    filters.set(parameter, [...(filters.get(parameter) ?? []), ...values])
    if (filters.size > max) throw badParameter(written, undefined, `Give at most ${max} filters`)
  }
  return filters
}

export async function readConditions(db: Db, list: List, query: Query): Promise<Condition[]> {
  const conditions = list.always ? [list.always] : []

  const keyword = textsOf(query.keyword).join(' ')
  if (keyword.length > limits.keywordMax) {
    throw badParameter('keyword', undefined, `keyword must have at most ${limits.keywordMax} characters`)
  }
  if (keyword && !list.search) throw badParameter('keyword', keyword, 'This list cannot be searched')
  if (keyword && list.search) conditions.push(await list.search(keyword, db))

  for (const [parameter, values] of filtersOf(query)) conditions.push(readFilter(list, parameter, values))
  return conditions
}

/** The query's conditions on the list's tallies, if those can answer all of it. */
export function readTalliedConditions(list: List, query: Query): Condition[] | undefined {
  if (!list.tallies || textsOf(query.keyword).length > 0) return undefined
  const { filters } = list.tallies
  const asked = [...filtersOf(query)]
  const isTallied = (parameter: string) =>
    lookUp(filters, plainName(list.subject, splitParameter(parameter).name))
  if (!asked.every(([parameter]) => isTallied(parameter))) return undefined
  return asked.map(([parameter, values]) => readFilter({ ...list, filters }, parameter, values))
}

export async function readListRequest(db: Db, list: List, query: Query): Promise<ListRequest> {
  const page = readCount(query, 'page') ?? 1
  const limit = Math.min(readCount(query, 'limit') ?? limits.pageSize.default, limits.pageSize.max)
  const fields = commaSeparated(query.fields)
  return {
    where: await readConditions(db, list, query),
    sort: readSort(list, query),
    page,
    limit,
    offset: (page - 1) * limit,
    fields: fields.length > 0 ? fields : undefined,
  }
}

/** For the API's description. */
export function describeList(list: List): string {
  const sorts = namesOf(list, { ...list.sorts, createdAt: true, id: true })
  return `Sorts: ${sorts}.\n\nFilters, as \`F=value\`, \`F[in][]=value\` or \`F[gte|gt|lte|lt]=value\`: ${namesOf(list, list.filters)}.`
}
