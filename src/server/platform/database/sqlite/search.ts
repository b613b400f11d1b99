import { sql } from 'kysely'
import { allOf, type Condition, type SearchedTable, type SearchTerms } from '../search'
import type { Db } from '../tables'
import { hasBacklog } from './search-backlog'

export const contains = (column: string, text: string): Condition =>
  sql`instr(${sql.id(column)}, ${text}) > 0`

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

export async function matchesTerms(
  db: Db,
  table: SearchedTable,
  { substrings, wordStarts }: SearchTerms,
): Promise<Condition> {
  // For the few seconds in which the indexes lag behind a big import, the rows themselves are read.
  if (await hasBacklog(db, table)) {
    const containing = substrings.map((term) => contains('searchText', term))
    return allOf([...containing, ...wordStarts.map(hasWordStarting)])
  }

  const quoted = (term: string): string => `"${term.replaceAll('"', '""')}"`
  const prefixes = wordStarts.map((term) => `${quoted(term)}*`)
  return allOf([
    ...(await isInIndex(db, `${table}_trigrams`, substrings.map(quoted))),
    ...(await isInIndex(db, `${table}_words`, prefixes)),
  ])
}
