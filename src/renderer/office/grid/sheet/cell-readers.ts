/** Typed or pasted text as a field's value. The bounds are the server's, in the reader's language. */
import type { TFunction } from 'i18next'
import { isScientific } from '@shared/cell-text'
import { decimalText, type Language } from '@shared/languages'
import { limits } from '@shared/limits'
import { readAmount, toDirhams } from '@shared/money'
import { readCount, readingsInDoubt } from '@shared/numbers'
import { fold } from '@shared/text'
import { readVatRate } from '@shared/vat'
import type { Choice } from './cell-edit'

type Read<Value> = { problem: string } | { value: Value }
type Reader<Value> = (text: string, choices: Choice[]) => Read<Value>

export const amountText = (centimes: number | null, language: Language): string =>
  centimes === null ? '' : decimalText(toDirhams(centimes).toFixed(2), language)

/** An empty cell is allowed, and means this. */
export const orEmpty =
  <Value, Empty>(reader: Reader<Value>, empty: Empty): Reader<Value | Empty> =>
  (text, choices) =>
    fold(text) === '' ? { value: empty } : reader(text, choices)

const indexes = new WeakMap<Choice[], Map<string, Choice>>()

function findChoice(choices: Choice[], name: string): Choice | undefined {
  let index = indexes.get(choices)
  if (!index) {
    const spellings = choices.flatMap((choice) =>
      [choice.name, ...(choice.aliases ?? [])].map((spelling) => [fold(spelling), choice] as const),
    )
    index = new Map(spellings)
    indexes.set(choices, index)
  }
  return index.get(fold(name))
}

export function cellReaders(t: TFunction<['recordForm', 'sheet']>) {
  const required =
    <Value>(reader: Reader<Value>): Reader<Value> =>
    (text, choices) =>
      fold(text) === '' ? { problem: t('rules.required') } : reader(text, choices)

  const text = ({ min = 0, max }: { min?: number; max: number }, { keepsLines = false } = {}) =>
    required<string>((typed) => {
      const value = typed.replace(keepsLines ? /[^\P{Cc}\n]+/gu : /\s*\p{Cc}[\s\p{Cc}]*/gu, ' ')
      if (value.length < min) return { problem: t('rules.tooShort', { count: min }) }
      return value.length > max ? { problem: t('rules.tooLong', { count: max }) } : { value }
    })

  function unreadable(typed: string, otherwise: string): { problem: string } {
    const doubt = readingsInDoubt(typed)
    return { problem: doubt ? t('sheet:problems.ambiguous', doubt) : otherwise }
  }

  const choice = required<Choice>((name, choices) => {
    const value = findChoice(choices, name)
    return value ? { value } : { problem: t('sheet:problems.unknown', { name }) }
  })

  return {
    required,
    text,
    choice,

    code: orEmpty<string, null>(
      (typed, choices) =>
        isScientific(typed)
          ? { problem: t('sheet:problems.rounded') }
          : text({ max: limits.codeMax })(typed, choices),
      null,
    ),

    amount: ({ zeroAllowed = false } = {}) =>
      required<number>((typed) => {
        const value = readAmount(typed)
        if (value === null) return unreadable(typed, t('rules.notAmount'))
        if (value === 0 && !zeroAllowed) return { problem: t('rules.aboveZero') }
        const max = toDirhams(limits.priceMaxCentimes)
        return value > limits.priceMaxCentimes ? { problem: t('rules.atMost', { max }) } : { value }
      }),

    vatRate: required<number>((typed) => {
      const value = readVatRate(typed)
      return value === null ? { problem: t('rules.notVatRate', { max: limits.vatRateMax }) } : { value }
    }),

    count: (min: number) =>
      required<number>((typed) => {
        const value = readCount(typed)
        if (value === null || value < min) return unreadable(typed, t('rules.notCount', { min }))
        return value > limits.quantityMax
          ? { problem: t('rules.atMost', { max: limits.quantityMax }) }
          : { value }
      }),

    choices(typed: string, choices: Choice[], max: number): Read<Choice[]> {
      const found = new Set<Choice>()
      for (const name of typed.split(/[;؛|\n]/).filter((part) => fold(part) !== '')) {
        const read = choice(name.trim(), choices)
        if ('problem' in read) return read
        found.add(read.value)
      }
      return found.size > max ? { problem: t('sheet:problems.tooMany', { max }) } : { value: [...found] }
    },
  }
}

/** Carries on with a value that was read, and passes a problem through. */
export const andThen = <Value, Result>(read: Read<Value>, next: (value: Value) => Result) =>
  'problem' in read ? read : next(read.value)
