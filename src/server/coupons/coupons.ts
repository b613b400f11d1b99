import type { Selectable } from 'kysely'
import type { Coupon, CouponFields } from '@shared/models'
import type { RecordKind } from '../activity/records'
import { checkNameIsFree, namedColumns, namedList } from '../catalog/names'
import { flag, type Tables } from '../platform/database/tables'
import { dayFilter, numberFilter } from '../platform/lists/filters'
import type { List } from '../platform/lists/list'
import { InvalidFields } from '../platform/refusal'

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
    if (after.firstDay && after.firstDay > after.lastDay) {
      throw new InvalidFields({
        path: 'startsAt',
        value: after.firstDay,
        message: 'The start date is after the expiration date',
      })
    }
    await checkNameIsFree(tx, 'coupons', revision)

    const row = { ...after, ...namedColumns(change, revision), oncePerCustomer: flag(after.oncePerCustomer) }
    if (before) await tx.updateTable('coupons').set(row).where('id', '=', id).execute()
    else
      await tx
        .insertInto('coupons')
        .values({ ...row, id, createdAt: change.now })
        .execute()
  },
}
