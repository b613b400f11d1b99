import { type Selectable, sql } from 'kysely'
import type { Coupon, CouponFields } from '@shared/models'
import type { Change } from '../activity/change'
import type { RecordKind, Revision } from '../activity/records'
import { checkNameIsFree, namedColumns, namedList } from '../catalog/names'
import { type Db, flag, type Tables } from '../platform/database/tables'
import { dayFilter, idFilter, numberFilter } from '../platform/lists/filters'
import type { List } from '../platform/lists/list'
import { InvalidFields, Refusal } from '../platform/refusal'

type CouponRow = Selectable<Tables['coupons']>

export const couponList: List<'coupons'> = {
  ...namedList,
  table: 'coupons',
  subject: 'coupon',
  sorts: { ...namedList.sorts, percent: 'percent', lastDay: 'lastDay', uses: 'uses' },
  filters: {
    ...namedList.filters,
    percent: numberFilter('percent'),
    firstDay: dayFilter('firstDay'),
    lastDay: dayFilter('lastDay'),
    uses: numberFilter('uses'),
    activity: (request) =>
      sql`id in (select "recordId" from "activityChanges" where ${idFilter('activityId')(request)})`,
  },
}

export const withoutConditions = {
  firstDay: null,
  minTotalCentimes: null,
  maxUses: null,
  oncePerCustomer: false,
}

function couponFieldsOf({
  name,
  percent,
  firstDay,
  lastDay,
  minTotalCentimes,
  maxUses,
  ...row
}: CouponRow): CouponFields {
  return {
    name,
    percent,
    firstDay,
    lastDay,
    minTotalCentimes,
    maxUses,
    oncePerCustomer: row.oncePerCustomer === 1,
  }
}

export function toCoupon(row: CouponRow): Coupon {
  return {
    ...couponFieldsOf(row),
    id: row.id,
    uses: row.uses,
    createdAt: row.createdAt,
    updatedAt: row.updatedAt,
  }
}

export function checkCouponDays({ firstDay, lastDay }: Pick<CouponFields, 'firstDay' | 'lastDay'>): void {
  if (!firstDay || firstDay <= lastDay) return
  throw new InvalidFields({
    path: 'startsAt',
    value: firstDay,
    message: 'The start date is after the expiration date',
  })
}

export async function checkCouponUnused(db: Db, id: string): Promise<void> {
  const coupon = db.selectFrom('coupons').select(['name', 'uses']).where('id', '=', id)
  const { name, uses } = await coupon.executeTakeFirstOrThrow()
  if (uses > 0) throw new Refusal('in-use', `The coupon ${name} has been used`, { name, count: uses })
}

export function couponColumns(change: Change, revision: Revision<CouponFields>) {
  const { after } = revision
  return { ...after, ...namedColumns(change, revision), oncePerCustomer: flag(after.oncePerCustomer) }
}

export const couponKind: RecordKind<CouponFields> = {
  entity: 'coupon',
  noun: 'coupon',
  label: (coupon) => coupon.name,

  async load(db, id) {
    const row = await db.selectFrom('coupons').selectAll().where('id', '=', id).executeTakeFirst()
    return row && { ...couponFieldsOf(row), isDeleted: row.isDeleted === 1 }
  },

  async save(change, revision) {
    const { tx } = change
    const { id, before, after } = revision
    checkCouponDays(after)
    await checkNameIsFree(tx, 'coupons', revision)

    const row = couponColumns(change, revision)
    if (before) await tx.updateTable('coupons').set(row).where('id', '=', id).execute()
    else
      await tx
        .insertInto('coupons')
        .values({ ...row, id, createdAt: change.now })
        .execute()
  },
}
