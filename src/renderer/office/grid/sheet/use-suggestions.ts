import { useQuery } from '@tanstack/react-query'
import { useState } from 'react'
import { type CellEdit, type Choice, listSeparator } from './cell-edit'
import { choicesQuery, suggest } from './choices'

const suggestionsMax = 50

/** The choices that fit what is typed in a cell. Until a letter is typed, all of them do and none is picked. */
export function useSuggestions(
  edit: Pick<CellEdit<never>, 'choices' | 'isList'> | undefined,
  text: string,
  hasTyped: boolean,
) {
  const source = edit?.choices
  const isStored = typeof source === 'string'
  const stored = useQuery({ ...choicesQuery(isStored ? source : 'categories'), enabled: isStored })
  const choices = isStored ? stored.data : source

  const parts = edit?.isList ? text.split(';').map((part) => part.trim()) : [text.trim()]
  const typed = hasTyped ? (parts.at(-1) ?? '') : ''
  const options = suggest(choices ?? [], typed).slice(0, suggestionsMax)

  const [moved, setMoved] = useState<{ typed: string; index: number }>()
  const index = moved?.typed === typed ? moved.index : typed === '' ? -1 : 0
  const kept = hasTyped ? parts.slice(0, -1) : edit?.isList ? parts.filter(Boolean) : []
  const textWith = (choice: Choice | undefined): string =>
    choice ? [...kept, choice.name].join(listSeparator) : text

  return {
    options,
    index,
    textWith,
    /** What the cell would hold if typing ended now. */
    completed: textWith(options[index]),
    /** While the names are on their way: completes the text as it would have been, had they been here. */
    completeLater:
      choices || !isStored || typed === ''
        ? undefined
        : (names: Choice[]) => textWith(suggest(names, typed)[0]),
    move: (by: number): void =>
      setMoved({ typed, index: Math.max(0, Math.min(index + by, options.length - 1)) }),
    reset: (): void => setMoved(undefined),
  }
}
