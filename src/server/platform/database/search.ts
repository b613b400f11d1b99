import { type RawBuilder, sql, type SqlBool } from 'kysely'
import { fold } from '@shared/text'

export type Condition = RawBuilder<SqlBool>

export const allOf = (conditions: Condition[]): Condition =>
  conditions.length > 0 ? sql`(${sql.join(conditions, sql` and `)})` : sql`true`

const termsOf = (keyword: string): string[] => [...new Set(fold(keyword).split(' ').filter(Boolean))]
const contains = (column: string, term: string): Condition => sql`instr(${sql.id(column)}, ${term}) > 0`

/** What a searchable row stores in `searchText`. */
export const searchTextOf = (...parts: (string | number | null)[]): string => fold(parts.join(' '))

/** Rows of a small table whose folded column holds every word of the keyword. */
export const containsKeyword = (column: string, keyword: string): Condition =>
  allOf(termsOf(keyword).map((term) => contains(column, term)))

/** Rows whose `searchText` holds every word of the keyword, found through the table's search indexes. */
export function matchesKeyword(table: 'products' | 'orders', keyword: string): Condition {
  const quoted = (term: string): string => `"${term.replaceAll('"', '""')}"`
  const inIndex = (index: string, phrases: string[]): Condition[] =>
    phrases.length === 0
      ? []
      : [sql`seq in (select rowid from ${sql.id(index)} where ${sql.id(index)} match ${phrases.join(' ')})`]

  const substrings: string[] = []
  const wordStarts: string[] = []
  const unindexed: Condition[] = []
  for (const term of termsOf(keyword)) {
    if (Array.from(term).length >= 3) substrings.push(quoted(term))
    else if (/^[\p{L}\p{N}]+$/u.test(term)) wordStarts.push(`${quoted(term)}*`)
    else unindexed.push(contains('searchText', term))
  }
  return allOf([
    ...inIndex(`${table}_trigrams`, substrings),
    ...inIndex(`${table}_words`, wordStarts),
    ...unindexed,
  ])
}
