import type { Insertable } from 'kysely'
import type { Order } from '@shared/models'
import { fold } from '@shared/text'
import type { Tables } from '../platform/database/tables'
import { type Dice, nth } from './choices'
import { madeAt } from './timeline'

export type ReviewRow = Insertable<Tables['reviews']>

const opinions = [
  [5, 'Exactly as described, and it arrived in two days.'],
  [5, 'Très bonne qualité, je recommande sans hésiter.'],
  [3, 'It does the job, but it is smaller than I expected.'],
  [4, 'Good value for the price. The box was a little dented.'],
  [5, 'جودة ممتازة والتوصيل كان سريعاً. شكراً لكم.'],
  [2, 'The colour is darker than in the pictures.'],
  [4, 'Conforme aux photos. Le livreur a appelé avant de passer.'],
  [5, 'Bought it as a gift for my sister, and she loves it.'],
  [3, 'Correct pour le prix, sans plus.'],
  [5, 'Zwin bezzaf, tbarkallah 3likom!'],
  [4, 'منتج جيد وثمنه مناسب، أنصح به.'],
  [1, 'Arrivé abîmé. J’attends toujours l’échange.'],
  [5, 'My second order from this shop. Carefully packed, as before.'],
  [4, 'Bon produit, emballage soigné. Un jour de retard.'],
  [3, 'لا بأس به، لكن التوصيل تأخر قليلاً.'],
] as const

const folded = opinions.map(([rating, comment]) => [rating, comment, fold(comment)] as const)

/** Gives what makes the reviews of one batch of orders. Customers review some of what was delivered to them, and no product twice. */
export function reviewMaker(dice: Dice): (orders: Order[]) => ReviewRow[] {
  const reviewsOf = new Map<string, { firstTurn: number; authors: string[] }>()

  function reviewOf(productId: string, authorId: string, at: string): ReviewRow[] {
    // Each product goes round the opinions from a place of its own, so that no page repeats one.
    const past = reviewsOf.get(productId) ?? { firstTurn: dice.between(0, opinions.length - 1), authors: [] }
    if (past.authors.includes(authorId)) return []
    const [rating, comment, commentKey] = nth(folded, past.firstTurn + past.authors.length)
    reviewsOf.set(productId, { firstTurn: past.firstTurn, authors: past.authors.concat(authorId) })
    return [{ productId, authorId, rating, comment, commentKey, ...madeAt(new Date(at)) }]
  }

  return (orders) =>
    orders.flatMap(({ customer, deliveredAt, lines, source }) => {
      if (!deliveredAt || source !== 'web') return []
      return lines.flatMap(({ productId }) =>
        dice.chance(0.6) ? reviewOf(productId, customer.id, deliveredAt) : [],
      )
    })
}
