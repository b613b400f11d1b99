import { groupBy } from '../../platform/database/rows'
import type { Match } from './match'
import type { ProblemCode } from './problems'

interface Clash {
  code: ProblemCode
  keyOf(match: Match): string | undefined
  /** Which of the rows that share a key are in error. All, unless given. */
  only?: Match['by']
  field?: Match['by']
}

const clashes: Clash[] = [
  { code: 'repeated-id', field: 'id', keyOf: ({ source }) => source.id },
  { code: 'repeated-sku', field: 'sku', keyOf: ({ skuKey }) => skuKey },
  { code: 'repeated-product', keyOf: ({ product }) => product?.id },
  // A row with nothing better to go by could not be matched by the next import.
  {
    code: 'repeated-barcode',
    only: 'barcode',
    keyOf: ({ values, titleKey }) => values.barcode && `${values.barcode}\n${titleKey}`,
  },
  { code: 'repeated-title', only: 'title', keyOf: ({ titleKey }) => titleKey },
]

/** Marks the rows that clash with another. Neither wins, since nobody can tell which was meant. */
export function markRepeats(matches: Match[]): void {
  for (const clash of clashes) {
    if (clash.only && !matches.some(({ by }) => by === clash.only)) continue
    for (const [key, group] of groupBy(matches, (match) => clash.keyOf(match))) {
      if (!key || group.length === 1) continue
      for (const match of group) {
        if (clash.only && match.by !== clash.only) continue
        const { row } = match.source
        const other = group[match === group[0] ? 1 : 0]?.source.row ?? row
        const field = clash.field ?? match.by
        const value = field === 'id' ? key : (match.source.values[field] ?? '')
        const values = { value, first: Math.min(row, other), second: Math.max(row, other) }
        match.error ??= { row, field, code: clash.code, values }
      }
    }
  }
}
