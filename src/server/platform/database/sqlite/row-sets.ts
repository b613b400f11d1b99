/** Rows that have been found once, as a condition that is cheap to test again: for the total, and for the page. */
import { type RawBuilder, sql } from 'kysely'
import type { ListedTable } from '../paging'
import type { Condition } from '../search'
import type { Db } from '../tables'

export interface RowSet {
  seqs: number[]
  /** The table's, which says about how many rows it has. */
  lastSeq: number
}

/** Fetching a row costs some twenty times as much as passing it in an index, and a page passes half an index at worst. */
export const areFew = (count: number, lastSeq: number): boolean => count <= Math.max(100, lastSeq / 50)

export const lastSeqOf = (table: ListedTable) =>
  sql<number>`(select coalesce(max(seq), 0) from ${sql.id(table)})`

export async function findRows(db: Db, table: ListedTable, seqs: RawBuilder<unknown>): Promise<RowSet> {
  const { rows } = await sql<{ json: string; lastSeq: number }>`
    select json_group_array(seq) as json, ${lastSeqOf(table)} as "lastSeq" from (${seqs})`.execute(db)
  const { json = '[]', lastSeq = 0 } = rows[0] ?? {}
  return { seqs: JSON.parse(json) as number[], lastSeq }
}

/** A byte for each row of the table. */
function marksOf({ seqs, lastSeq }: RowSet): Uint8Array {
  const marks = new Uint8Array(lastSeq)
  for (const seq of seqs) marks[seq - 1] = 1
  return marks
}

export function intersectionOf(one: RowSet, other: RowSet): RowSet {
  const marks = marksOf(other)
  return { seqs: one.seqs.filter((seq) => marks[seq - 1] === 1), lastSeq: one.lastSeq }
}

const sets = new WeakMap<Condition, RowSet>()

export function isAmong(set: RowSet): Condition {
  const condition: Condition = areFew(set.seqs.length, set.lastSeq)
    ? sql`seq in (select value from json_each(${JSON.stringify(set.seqs)}))`
    : sql`substr(${marksOf(set)}, seq, 1) = x'01'`
  sets.set(condition, set)
  return condition
}

/** The rows behind a condition that `isAmong` made. */
export const rowSetOf = (condition: Condition): RowSet | undefined => sets.get(condition)
