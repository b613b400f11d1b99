import { sql } from 'kysely'
import { allOf, type Condition, type SearchedTable, type SearchTerms } from '../search'
import type { Db } from '../tables'

/** As `like`, so that a trigram index can serve it. */
export const contains = (column: string, text: string): Condition =>
  sql`${sql.id(column)} like ${`%${text.replace(/[\\%_]/g, '\\$&')}%`}`

/** Spelt out as ranges: under the collation "C", PostgreSQL's own classes know only ASCII. */
function listWordCharacters(): string {
  const basicPlane = Array.from({ length: 0x1_00_00 }, (_, code) => String.fromCharCode(code)).join('')
  return (basicPlane.match(/[\p{L}\p{N}\p{Co}]+/gu) ?? []).map((run) => `${run[0]}-${run.at(-1)}`).join('')
}

let wordCharacters: string | undefined

/** The term is all letters and digits. The cheap tests come first, and settle most rows. */
function hasWordStarting(term: string): Condition {
  wordCharacters ??= listWordCharacters()
  return sql`case
    when not ${contains('searchText', term)} then false
    when ' ' || "searchText" like ${`% ${term}%`} then true
    else "searchText" ~ ${`[^${wordCharacters}]${term}`} end`
}

export const matchesTerms = async (
  _db: Db,
  _table: SearchedTable,
  { substrings, wordStarts }: SearchTerms,
): Promise<Condition> =>
  allOf([...substrings.map((term) => contains('searchText', term)), ...wordStarts.map(hasWordStarting)])
