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

/** Customers review some of what was delivered to them, and no product twice. */
export function makeReviews(orders: Order[], dice: Dice): ReviewRow[] {
  const reviews = new Map<string, ReviewRow>()
  const turns = new Map<string, number>()
  for (const { customer, deliveredAt, lines, source } of orders) {
    if (!deliveredAt || source !== 'web') continue
    for (const { productId } of lines) {
      if (!dice.chance(0.6)) continue
      // Each product goes round the opinions from a place of its own, so that no page repeats one.
      const turn = turns.get(productId) ?? dice.between(0, opinions.length - 1)
      turns.set(productId, turn + 1)
      const [rating, comment] = nth(opinions, turn)
      const review = {
        productId,
        authorId: customer.id,
        rating,
        comment,
        commentKey: fold(comment),
        ...madeAt(new Date(deliveredAt)),
      }
      reviews.set(`${customer.id} ${productId}`, review)
    }
  }
  return [...reviews.values()]
}
