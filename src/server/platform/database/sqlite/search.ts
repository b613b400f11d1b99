import { type RawBuilder, sql } from 'kysely'
import { allOf, type Condition, type SearchedTable, type SearchTerms } from '../search'
import type { Db } from '../tables'
import { backlogOf, hasBacklog } from './search-backlog'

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

const quoted = (term: string): string => `"${term.replaceAll('"', '""')}"`

const hasWordStarting = (term: string): Condition =>
  sql`${contains('searchText', term)} and ' ' || "searchText" glob ${`*[^0-9a-zء-ي]${term}*`}`

/** For each search index: how it is asked for a term, and the same test on a row's own text. */
const indexes = {
  trigrams: { phraseOf: quoted, isInRow: (term: string) => contains('searchText', term) },
  words: { phraseOf: (term: string) => `${quoted(term)}*`, isInRow: hasWordStarting },
}

async function isFound(
  db: Db,
  table: SearchedTable,
  kind: keyof typeof indexes,
  terms: string[],
): Promise<Condition[]> {
  if (terms.length === 0) return []
  const { phraseOf, isInRow } = indexes[kind]
  const [index, backlog] = [sql.id(`${table}_${kind}`), backlogOf(table)]
  let found: RawBuilder<unknown> = sql`
    select rowid as seq from ${index} where ${index} match ${terms.map(phraseOf).join(' ')}`
  // For the few seconds in which the indexes lag behind a big import, its rows themselves are read.
  if (await hasBacklog(db, table)) {
    found = sql`${found} and +rowid not in (select seq from ${backlog})
      union all select seq from ${backlog} cross join ${sql.id(table)} using (seq) where ${allOf(terms.map(isInRow))}`
  }
  const { rows } = await sql<{ seqs: string }>`select json_group_array(seq) as seqs from (${found})`.execute(
    db,
  )
  return [isAmong(JSON.parse(rows[0]?.seqs ?? '[]') as number[])]
}

export async function matchesTerms(
  db: Db,
  table: SearchedTable,
  { substrings, wordStarts }: SearchTerms,
): Promise<Condition> {
  return allOf([
    ...(await isFound(db, table, 'trigrams', substrings)),
    ...(await isFound(db, table, 'words', wordStarts)),
  ])
}
