import { randomInt } from 'node:crypto'
import { newId } from '@shared/ids'
import type { CouponBatch, CouponFields } from '@shared/models'
import { fold } from '@shared/text'
import type { Change } from '../activity/change'
import { creationOf, entryOf } from '../activity/records'
import { insertSet, readSet } from '../platform/database/sets'
import type { Db } from '../platform/database/tables'
import { checkCouponDays, couponColumns } from './coupons'

/** Without the characters that are read for each other: 0 O Q, 1 I L, 2 Z, 5 S, 8 B, G for 6, V for U. */
const alphabet = 'ACDEFHJKMNPRTWXY34679'

const randomGroup = (): string =>
  Array.from({ length: 4 }, () => alphabet[randomInt(alphabet.length)]).join('')

/** Twelve random characters hold 52 bits. */
const randomCode = (prefix: string): string =>
  [prefix, randomGroup(), randomGroup(), randomGroup()].filter(Boolean).join('-')

async function freeCodes(db: Db, prefix: string, count: number): Promise<string[]> {
  const codes = new Map<string, string>()
  while (codes.size < count) {
    for (const code of Array.from({ length: count - codes.size }, () => randomCode(prefix))) {
      codes.set(fold(code), code)
    }
    const taken = await readSet(db, 'coupons', ['nameKey'], { key: 'nameKey', values: [...codes.keys()] })
    for (const { nameKey } of taken) codes.delete(nameKey)
  }
  return [...codes.values()]
}

/** Adds coupons that each work for one order, and gives their codes. */
export async function generateCoupons(
  change: Change,
  { prefix, count, ...terms }: CouponBatch,
): Promise<string[]> {
  checkCouponDays(terms)
  const codes = await freeCodes(change.tx, prefix, count)
  const revisions = codes.map((name) =>
    creationOf<CouponFields>(newId(), { name, ...terms, maxUses: 1, oncePerCustomer: false }),
  )
  const rows = revisions.map((revision) => ({
    ...couponColumns(change, revision),
    id: revision.id,
    createdAt: change.now,
  }))
  await insertSet(change.tx, 'coupons', rows)
  for (const revision of revisions)
    change.entries.push(entryOf(change, 'coupon', revision.after.name, revision))
  return codes
}
