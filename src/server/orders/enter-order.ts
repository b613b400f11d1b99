import { newId } from '@shared/ids'
import type { User } from '@shared/models'
import type { EnteredOrder } from '@shared/order-draft'
import type { Change } from '../activity/change'
import { couponRefusal } from '../coupons/redemption'
import { nextNumber } from '../platform/database/rows'
import { checkBasket, priceBasket } from './basket'
import { storeNewOrder } from './checkout'
import { noStepsYet, type SoldOrder } from './order-rows'
import { setOrderStatus } from './steps'

/** Places a cash order for someone who has no account, and gives its id. */
export async function enterOrder(change: Change, staff: User, entered: EnteredOrder): Promise<string> {
  const { tx, now } = change
  const { name, address, source, language } = entered
  const priced = await priceBasket(tx, staff, { ...entered, city: address.city, phone: address.phone })
  const { lines, totals, coupon, couponProblem } = priced
  if (couponProblem) throw couponRefusal(couponProblem)
  checkBasket(priced, entered.expectedTotalCentimes)

  const order: SoldOrder = {
    ...totals,
    ...noStepsYet,
    id: newId(),
    number: await nextNumber(tx, 'order'),
    source,
    // Existing clients expect a user on every order. Nobody can sign in as this one.
    customer: { id: newId(), name, email: '', phone: address.phone },
    language,
    address,
    lines,
    coupon: coupon ? { name: coupon.name, percent: coupon.percent } : null,
    paymentMethod: 'cash',
    createdAt: now,
    updatedAt: now,
  }
  await storeNewOrder(change, order, coupon?.id ?? null)
  if (entered.isConfirmed) await setOrderStatus(change, order.id, 'confirmed')
  return order.id
}
