/** Which column holds what, and what each status word means: as staff say now, as they said last time, or as is usual. */
import type { StatementReading, StatementRun } from '@shared/contract/statements'
import type { DecimalMark } from '@shared/numbers'
import type { Meaning, StatementField } from '@shared/parcels'
import { wordsOf } from '@shared/text'
import { isBlank, textOf } from '../../sheets/cells'
import type { Table } from '../../sheets/table'
import { headings as usualHeadings, meaningsByWord } from './vocabulary'

/** What is kept with a courier. Columns go by their heading, because their order changes. */
export interface Habits {
  columns: [heading: string, field: StatementField | null][]
  words: [word: string, meaning: Meaning][]
  decimalMark?: DecimalMark
}

export const noHabits: Habits = { columns: [], words: [] }

export type Places = Map<StatementField, number>

export function countKnownHeadings(headings: string[], habits: Habits): number {
  const learnt = new Map(habits.columns)
  return new Set(
    headings.flatMap((heading) => learnt.get(wordsOf(heading)) ?? usualHeadings.match(heading)?.key ?? []),
  ).size
}

const ranks = { said: -2, learnt: -1 }

export function findPlaces(
  { headings, rows }: Table,
  habits: Habits,
  mapping: StatementReading['mapping'] = {},
): Places {
  const learnt = new Map(habits.columns)
  function matchOf(heading: string, index: number) {
    if (index in mapping) return { key: mapping[index], rank: ranks.said }
    if (learnt.has(wordsOf(heading))) return { key: learnt.get(wordsOf(heading)), rank: ranks.learnt }
    const match = usualHeadings.match(heading)
    // Of several columns for one field, one that holds something wins.
    return match && rows.every(({ cells }) => isBlank(cells[index]))
      ? { ...match, rank: match.rank + 100 }
      : match
  }

  const candidates = headings.map((heading, index) => ({
    index,
    key: null,
    rank: 0,
    ...matchOf(heading, index),
  }))
  const places: Places = new Map()
  for (const { key, index } of candidates.sort((a, b) => a.rank - b.rank)) {
    if (key && !places.has(key)) places.set(key, index)
  }
  return places
}

export function describeColumns({ headings, rows }: Table, places: Places): StatementRun['file']['columns'] {
  const first = rows.slice(0, 200)
  return headings.map((heading, index) => ({
    index,
    heading,
    field: [...places].find(([, place]) => place === index)?.[0] ?? null,
    samples: first
      .map(({ cells }) => textOf(cells[index]).slice(0, 80))
      .filter(Boolean)
      .slice(0, 3),
  }))
}

/** The habits, with what staff have said of this file. */
export function learn(
  habits: Habits,
  { headings }: Table,
  { mapping = {}, words = {}, decimalMark }: StatementReading,
): Habits {
  const columns = headings.flatMap((heading, index): Habits['columns'] =>
    index in mapping ? [[wordsOf(heading), mapping[index] ?? null]] : [],
  )
  const said = Object.entries(words).map(([word, meaning]) => [wordsOf(word), meaning] as const)
  return {
    columns: [...new Map([...habits.columns, ...columns])],
    words: [...new Map([...habits.words, ...said])],
    decimalMark: decimalMark ?? habits.decimalMark,
  }
}

export const dictionaryOf = ({ words }: Habits): Map<string, Meaning> =>
  new Map([...meaningsByWord, ...words])
