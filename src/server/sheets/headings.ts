import { wordsOf } from '@shared/text'

/** The headings that each key goes by, the surest first, parted by `|`. */
export type Synonyms<Key extends string> = Partial<Record<Key, string>>

const brackets = /[([].*[)\]]/s
const fillers = new Set('de du des d l la le les en in of the dh dhs mad usd eur بالدرهم درهم'.split(' '))

/** `Prix d’achat (DH)`, `prix_achat` and `PrixAchat` are one heading, as are `سعر البيع` and `سعر بيع`. */
function spellingOf(heading: string): string {
  const words = wordsOf(heading).split(' ')
  const kept = words.map((word) => (fillers.has(word) ? '' : word.replace(/^ال/, '')))
  // `In stock?` is a yes or no, and `Stock` a number.
  return kept.join('') + (heading.includes('?') ? '?' : '')
}

/**
 * The whole heading; then with its brackets in front, as `Price (old)` is an old price; then without them; then each
 * half of one in two languages. Of `Price (wholesale)` and `Price`, the second is surer.
 */
function formsOf(heading: string): { form: string; doubt: number }[] {
  const plain = heading.normalize('NFKC')
  const bare = plain.replace(brackets, '')
  const bracketed = brackets.exec(plain)?.[0]
  const sure = new Set([heading, bracketed ? `${bracketed} ${bare}` : plain])
  const parts = bracketed ? [bare] : []
  if (/\p{Script=Arabic}/u.test(bare))
    parts.push(bare.replace(/\p{Script=Arabic}/gu, ''), bare.replace(/\p{Script=Latin}/gu, ''))
  return [...[...sure].map((form) => ({ form, doubt: 0 })), ...parts.map((form) => ({ form, doubt: 0.5 }))]
}

export interface HeadingMatch<Key> {
  key: Key
  /** Lower is surer. */
  rank: number
}

export class Vocabulary<Key extends string> {
  private readonly matches = new Map<string, HeadingMatch<Key>>()

  constructor(synonyms: Synonyms<Key>) {
    for (const [key, headings] of Object.entries(synonyms) as [Key, string][]) {
      for (const [rank, heading] of headings.split('|').entries()) {
        const spelling = spellingOf(heading)
        if (!this.matches.has(spelling)) this.matches.set(spelling, { key, rank })
      }
    }
  }

  match(heading: string): HeadingMatch<Key> | undefined {
    if (heading.length > 100) return undefined
    for (const { form, doubt } of formsOf(heading)) {
      const match = this.matches.get(spellingOf(form))
      if (match) return { key: match.key, rank: match.rank + doubt }
    }
    return undefined
  }

  keysOf(headings: string[]): Set<Key> {
    return new Set(headings.flatMap((heading) => this.match(heading)?.key ?? []))
  }
}
