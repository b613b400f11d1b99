import { type RawBuilder, sql, type SqlBool } from 'kysely'
import { fold } from '@shared/text'
import { hasBacklog, type SearchedTable } from './search-backlog'
import type { Db } from './tables'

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

/** Up to this many rows are quicker to fetch one by one than to pick out of a whole index. */
export const fewRows = 2000

/** A condition that is cheap to test twice, for the count and for the page, however many rows it holds for. */
export function isAmong(seqs: number[]): Condition {
  if (seqs.length <= fewRows) return sql`seq in (select value from json_each(${JSON.stringify(seqs)}))`
  const marks = new Uint8Array(seqs.reduce((a, b) => Math.max(a, b)))
  for (const seq of seqs) marks[seq - 1] = 1
  return sql`substr(${marks}, seq, 1) = x'01'`
}

async function isInIndex(db: Db, index: string, phrases: string[]): Promise<Condition[]> {
  if (phrases.length === 0) return []
  const { rows } = await sql<{ seqs: string }>`
    select json_group_array(rowid) as seqs from ${sql.id(index)}
    where ${sql.id(index)} match ${phrases.join(' ')}`.execute(db)
  return [isAmong(JSON.parse(rows[0]?.seqs ?? '[]') as number[])]
}

const hasWordStarting = (term: string): Condition =>
  sql`${contains('searchText', term)} and ' ' || "searchText" glob ${`*[^0-9a-zء-ي]${term}*`}`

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
  // For the few seconds in which the indexes lag behind a big import, the rows themselves are read.
  if (await hasBacklog(db, table)) {
    const containing = substrings.map((term) => contains('searchText', term))
    return allOf([...containing, ...wordStarts.map(hasWordStarting), ...unindexed])
  }

  const quoted = (term: string): string => `"${term.replaceAll('"', '""')}"`
  const prefixes = wordStarts.map((term) => `${quoted(term)}*`)
  return allOf([
    ...(await isInIndex(db, `${table}_trigrams`, substrings.map(quoted))),
    ...(await isInIndex(db, `${table}_words`, prefixes)),
    ...unindexed,
  ])
}
