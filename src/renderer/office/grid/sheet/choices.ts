import { queryOptions } from '@tanstack/react-query'
import { limits } from '@shared/limits'
import { fold } from '@shared/text'
import { api } from '../../api'
import { queryClient } from '../../data/query-client'
import { keys } from '../../data/query-keys'
import type { CellEdit, Choice, ChoiceRecords } from './cell-edit'

async function readAll(records: ChoiceRecords): Promise<Choice[]> {
  const choices: Choice[] = []
  for (let page = 1, pageCount = 1; page <= pageCount; page++) {
    const read = await api[records].list({ sort: 'name', limit: limits.pageSize.max, page })
    choices.push(...read.items)
    pageCount = read.pageCount
  }
  return choices
}

/** Every name at once: a paste may hold thousands, and a request for each would take minutes. */
export const choicesQuery = (records: ChoiceRecords) =>
  queryOptions({
    queryKey: [...keys.shop, records, 'choices'],
    // Without a signal, or closing the cell would cancel the read that its text is waiting for.
    queryFn: () => readAll(records),
    staleTime: 30_000,
  })

export const loadChoices = async ({ choices = [] }: Pick<CellEdit<never>, 'choices'>): Promise<Choice[]> =>
  typeof choices === 'string' ? queryClient.fetchQuery(choicesQuery(choices)) : choices

/** The choices whose name holds what was typed: an exact one first, then those that begin with it. */
export function suggest(choices: Choice[], typed: string): Choice[] {
  const wanted = fold(typed)
  const rankOf = (name: string): number => (name === wanted ? 0 : name.startsWith(wanted) ? 1 : 2)
  return choices
    .map((choice) => ({ choice, name: fold(choice.name) }))
    .filter(({ name }) => name.includes(wanted))
    .toSorted((a, b) => rankOf(a.name) - rankOf(b.name))
    .map(({ choice }) => choice)
}
