import type { FormRule } from 'antd'
import type { TFunction } from 'i18next'
import { readIce } from '@shared/invoices'
import { limits } from '@shared/limits'
import { toDirhams } from '@shared/money'
import { readCount } from '@shared/numbers'
import { readVatRate } from '@shared/vat'
import { isBlank } from './record-kind'

/** A rule for a field that has been filled in. `problemOf` gives the message, or nothing when all is well. */
export function whenGiven<Value>(problemOf: (value: Value) => string | false | undefined) {
  return {
    async validator(_rule: unknown, value: Value): Promise<void> {
      const problem = !isBlank(value) && problemOf(value)
      if (problem) throw new Error(problem)
    },
  }
}

/** The rules that forms have in common. They hold the same bounds as the server, in the reader's language. */
export function fieldRules(t: TFunction<'recordForm'>) {
  return {
    required: (message: string = t('rules.required')): FormRule => ({
      required: true,
      transform: (value) => (isBlank(value) ? '' : 'given'),
      message,
    }),

    length: ({ min = 0, max }: { min?: number; max: number }): FormRule =>
      whenGiven((text: string) => {
        const { length } = text.trim()
        if (length < min) return t('rules.tooShort', { count: min })
        return length > max && t('rules.tooLong', { count: max })
      }),

    amount: ({ zeroAllowed = false } = {}): FormRule =>
      whenGiven((centimes: number) => {
        if (Number.isNaN(centimes)) return t('rules.notAmount')
        if (centimes === 0 && !zeroAllowed) return t('rules.aboveZero')
        return (
          centimes > limits.priceMaxCentimes && t('rules.atMost', { max: toDirhams(limits.priceMaxCentimes) })
        )
      }),

    vatRate: (): FormRule =>
      whenGiven(
        (typed: string) => readVatRate(typed) === null && t('rules.notVatRate', { max: limits.vatRateMax }),
      ),

    ice: (): FormRule => whenGiven((typed: string) => readIce(typed) === null && t('rules.notIce')),

    count: (min: number): FormRule =>
      whenGiven((typed: string) => {
        const count = readCount(typed)
        if (count === null || count < min) return t('rules.notCount', { min })
        return count > limits.quantityMax && t('rules.atMost', { max: limits.quantityMax })
      }),
  }
}
