import type { Selectable } from 'kysely'
import type { WireCourier } from '@shared/contract/couriers'
import type { RecordKind } from '../activity/records'
import { checkNameIsFree, namedColumns, namedList } from '../catalog/names'
import type { Db, Tables } from '../platform/database/tables'
import type { List } from '../platform/lists/list'
import { Refusal } from '../platform/refusal'

type CourierRow = Selectable<Tables['couriers']>
export type CourierFields = Pick<CourierRow, 'name' | 'phone' | 'trackingPrefix' | 'payoutDays'>

export const courierList: List<'couriers'> = { ...namedList, table: 'couriers', subject: 'courier' }

async function checkNothingIsOpen(db: Db, id: string, name: string): Promise<void> {
  const open = await db
    .selectFrom('parcels')
    .select('id')
    .where('courierId', '=', id)
    .where('isDeleted', '=', 0)
    .where((row) => row.or([row('state', 'in', ['out', 'refused']), row('owedCentimes', '>', 0)]))
    .limit(1)
    .executeTakeFirst()
  if (open) throw new Refusal('courier-busy', `"${name}" still holds parcels or owes cash`, { name })
}

export const courierKind: RecordKind<CourierFields> = {
  entity: 'courier',
  noun: 'courier',
  label: ({ name }) => name,

  async load(db, id) {
    const row = await db
      .selectFrom('couriers')
      .select(['name', 'phone', 'trackingPrefix', 'payoutDays', 'isDeleted'])
      .where('id', '=', id)
      .executeTakeFirst()
    return row && { ...row, isDeleted: row.isDeleted === 1 }
  },

  async save(change, revision) {
    const { tx, now } = change
    const { id, before, after } = revision
    await checkNameIsFree(tx, 'couriers', revision)
    if (after.isDeleted) await checkNothingIsOpen(tx, id, after.name)

    const row = { ...after, ...namedColumns(change, revision) }
    if (before) await tx.updateTable('couriers').set(row).where('id', '=', id).execute()
    else
      await tx
        .insertInto('couriers')
        .values({ ...row, id, createdAt: now })
        .execute()
  },
}

export function writeCourier(row: CourierRow): WireCourier {
  const { id, createdAt, updatedAt, name, phone, trackingPrefix, payoutDays } = row
  return { _id: id, createdAt, updatedAt, name, phone, trackingPrefix, payoutDays }
}

/** Deleted couriers too: their parcels stay. There are only ever a few. */
export async function courierNamer(db: Db): Promise<(id: string) => { _id: string; name: string }> {
  const rows = await db.selectFrom('couriers').select(['id', 'name']).execute()
  const names = new Map(rows.map(({ id, name }) => [id, name]))
  return (id) => ({ _id: id, name: names.get(id) ?? '' })
}
