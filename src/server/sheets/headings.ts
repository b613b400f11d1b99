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

  /**
   * Tries the whole heading; then with its brackets in front, as `Price (old)` is an old price; then without them;
   * then each half of one in two languages.
   */
  match(heading: string): HeadingMatch<Key> | undefined {
    if (heading.length > 100) return undefined
    const plain = heading.normalize('NFKC')
    const bare = plain.replace(brackets, '')
    const turned = `${brackets.exec(plain)?.[0] ?? ''} ${bare}`
    const halves = /\p{Script=Arabic}/u.test(bare)
      ? [bare.replace(/\p{Script=Arabic}/gu, ''), bare.replace(/\p{Script=Latin}/gu, '')]
      : []
    for (const [place, form] of [heading, turned, bare, ...halves].entries()) {
      const match = this.matches.get(spellingOf(form))
      // Of `Price (wholesale)` and `Price`, the second is surer.
      if (match) return place < 2 ? match : { ...match, rank: match.rank + 0.5 }
    }
    return undefined
  }

  keysOf(headings: string[]): Set<Key> {
    return new Set(headings.flatMap((heading) => this.match(heading)?.key ?? []))
  }
}
