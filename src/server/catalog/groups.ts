/** Categories and brands: both are a name and a picture under which products are filed. */
import type { Selectable } from 'kysely'
import type { Group } from '@shared/models'
import type { Change } from '../activity/change'
import { deleteRecord, loadLive, needsCheck, type RecordKind } from '../activity/records'
import type { Db, Tables } from '../platform/database/tables'
import { type List, notDeleted } from '../platform/lists/list'
import { checkPicturesExist } from '../platform/pictures/store'
import { Refusal } from '../platform/refusal'
import { checkNameIsFree, namedColumns, namedList } from './names'
import { subCategoryKind } from './sub-categories'

export type GroupFields = Pick<Group, 'name' | 'picture'>
type GroupTable = 'categories' | 'brands'

export interface GroupKind extends RecordKind<GroupFields> {
  table: GroupTable
  list: List<GroupTable>
}

const productColumns = { categories: 'categoryId', brands: 'brandId' } as const

export async function countProducts(db: Db, table: GroupTable, id: string): Promise<number> {
  const { count } = await db
    .selectFrom('products')
    .select((row) => row.fn.countAll<number>().as('count'))
    .where(productColumns[table], '=', id)
    .where(notDeleted)
    .executeTakeFirstOrThrow()
  return count
}

async function checkUnused(db: Db, table: GroupTable, id: string, name: string): Promise<void> {
  const count = await countProducts(db, table, id)
  if (count > 0)
    throw new Refusal('in-use', `"${name}" still has ${count} product(s). Move them first`, { count, name })
  if (table === 'categories' && (await subCategoryIdsOf(db, id)).length > 0) {
    throw new Refusal('in-use', `"${name}" still has sub-categories`, { count, name })
  }
}

async function subCategoryIdsOf(db: Db, categoryId: string): Promise<string[]> {
  const rows = await db
    .selectFrom('subCategories')
    .select('id')
    .where('categoryId', '=', categoryId)
    .where(notDeleted)
    .orderBy('seq')
    .execute()
  return rows.map((row) => row.id)
}

function groupKind(entity: 'category' | 'brand', table: GroupTable): GroupKind {
  return {
    entity,
    table,
    noun: entity,
    list: { ...namedList, table, subject: entity },
    label: (group) => group.name,

    async load(db, id) {
      const row = await db.selectFrom(table).selectAll().where('id', '=', id).executeTakeFirst()
      return row && { name: row.name, picture: row.picture, isDeleted: row.isDeleted === 1 }
    },

    async save(change, revision) {
      const { tx } = change
      const { id, before, after } = revision
      await checkNameIsFree(tx, table, revision)
      if (after.picture && needsCheck(revision, 'picture'))
        await checkPicturesExist(tx, 'image', [after.picture])
      if (after.isDeleted) await checkUnused(tx, table, id, after.name)

      const row = { ...namedColumns(change, revision), picture: after.picture }
      if (before) await tx.updateTable(table).set(row).where('id', '=', id).execute()
      else
        await tx
          .insertInto(table)
          .values({ ...row, id, createdAt: change.now })
          .execute()
    },
  }
}

export const categoryKind = groupKind('category', 'categories')
export const brandKind = groupKind('brand', 'brands')

/** A category takes its sub-categories with it, and undo brings them all back. */
export async function deleteGroup(change: Change, kind: GroupKind, id: string): Promise<void> {
  await loadLive(change.tx, kind, id)
  // With products left, it is the category's own refusal that should be heard.
  if (kind === categoryKind && (await countProducts(change.tx, kind.table, id)) === 0) {
    for (const subCategoryId of await subCategoryIdsOf(change.tx, id)) {
      await deleteRecord(change, subCategoryKind, subCategoryId)
    }
  }
  await deleteRecord(change, kind, id)
}

export function toGroup({ id, name, picture, createdAt, updatedAt }: Selectable<Tables[GroupTable]>): Group {
  return { id, name, picture, createdAt, updatedAt }
}
