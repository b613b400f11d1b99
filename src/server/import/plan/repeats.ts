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

function mark(clash: Clash, key: string, match: Match, other: Match): void {
  if (clash.only && match.by !== clash.only) return
  const rows = [match.source.row, other.source.row]
  const field = clash.field ?? match.by
  const value = field === 'id' ? key : (match.source.values[field] ?? '')
  const values = { value, first: Math.min(...rows), second: Math.max(...rows) }
  match.error ??= { row: match.source.row, field, code: clash.code, values }
}

/** Marks the rows that clash with another. Neither wins, since nobody can tell which was meant. */
export function markRepeats(matches: Match[]): void {
  for (const clash of clashes) {
    if (clash.only && !matches.some(({ by }) => by === clash.only)) continue
    const firsts = new Map<string, Match>()
    for (const match of matches) {
      const key = clash.keyOf(match)
      if (!key) continue
      const first = firsts.get(key)
      if (first) {
        mark(clash, key, first, match)
        mark(clash, key, match, first)
      } else firsts.set(key, match)
    }
  }
}
