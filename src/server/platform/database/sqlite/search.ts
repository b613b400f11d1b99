import { type RawBuilder, sql } from 'kysely'
import { allOf, type Condition, type SearchedTable, type SearchTerms } from '../search'
import type { Db } from '../tables'
import { findRows, intersectionOf, isAmong, type RowSet } from './row-sets'
import { backlogOf, hasBacklog } from './search-backlog'

export const contains = (column: string, text: string): Condition =>
  sql`instr(${sql.id(column)}, ${text}) > 0`

const quoted = (term: string): string => `"${term.replaceAll('"', '""')}"`

const hasWordStarting = (term: string): Condition =>
  sql`${contains('searchText', term)} and ' ' || "searchText" glob ${`*[^0-9a-zء-ي]${term}*`}`

/** For each search index: how it is asked for a term, and the same test on a row's own text. */
const indexes = {
  trigrams: { phraseOf: quoted, isInRow: (term: string) => contains('searchText', term) },
  words: { phraseOf: (term: string) => `${quoted(term)}*`, isInRow: hasWordStarting },
}

async function findTerms(
  db: Db,
  table: SearchedTable,
  kind: keyof typeof indexes,
  terms: string[],
): Promise<RowSet[]> {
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
  return [await findRows(db, table, found)]
}

export async function matchesTerms(
  db: Db,
  table: SearchedTable,
  { substrings, wordStarts }: SearchTerms,
): Promise<Condition> {
  const found = [
    ...(await findTerms(db, table, 'trigrams', substrings)),
    ...(await findTerms(db, table, 'words', wordStarts)),
  ]
  return found.length > 0 ? isAmong(found.reduce(intersectionOf)) : sql`true`
}
