import { type RawBuilder, sql, type SqlBool } from 'kysely'
import { fold } from '@shared/text'
import { byEngine, engineOf } from './engine'
import type { ListedTable } from './paging'
import type { Db } from './tables'

export type Condition = RawBuilder<SqlBool>

export type SearchedTable = 'products' | 'orders' | 'invoices'

export interface SearchTerms {
  /** Three characters or more, found anywhere. */
  substrings: string[]
  /** One or two letters or digits, found at the start of a word. */
  wordStarts: string[]
}

export const allOf = (conditions: Condition[]): Condition =>
  conditions.length > 0 ? sql`(${sql.join(conditions, sql` and `)})` : sql`true`

const termsOf = (keyword: string): string[] => [...new Set(fold(keyword).split(' ').filter(Boolean))]
const contains = (column: string, term: string): Condition =>
  byEngine((engine) => engine.contains(column, term))

/** What a searchable row stores in `searchText`. */
export const searchTextOf = (...parts: (string | number | null)[]): string => fold(parts.join(' '))

/** Rows of a small table whose folded column holds every word of the keyword. */
export const containsKeyword = (column: string, keyword: string): Condition =>
  allOf(termsOf(keyword).map((term) => contains(column, term)))

/** Rows whose `searchText` holds every word of the keyword, found through the table's search indexes. */
export async function matchesKeyword(db: Db, table: SearchedTable, keyword: string): Promise<Condition> {
  const substrings: string[] = []
  const wordStarts: string[] = []
  const unindexed: Condition[] = []
  for (const term of termsOf(keyword)) {
    if (Array.from(term).length >= 3) substrings.push(term)
    else if (/^[\p{L}\p{N}]+$/u.test(term)) wordStarts.push(term)
    else unindexed.push(contains('searchText', term))
  }
  const indexed = await engineOf(db).matchesTerms(db, table, { substrings, wordStarts })
  return unindexed.length > 0 ? allOf([indexed, ...unindexed]) : indexed
}

/** The rows whose `seq` a query selects. It is run once, however often the condition is then tested. */
export const isSelectedBy = (db: Db, table: ListedTable, seqs: RawBuilder<unknown>): Promise<Condition> =>
  engineOf(db).isSelectedBy(db, table, seqs)
