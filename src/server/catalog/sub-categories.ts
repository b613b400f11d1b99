import type { Selectable } from 'kysely'
import type { SubCategory } from '@shared/models'
import { needsCheck, type RecordKind } from '../activity/records'
import type { Db, Tables } from '../platform/database/tables'
import { idFilter } from '../platform/lists/filters'
import type { List } from '../platform/lists/list'
import { Refusal } from '../platform/refusal'
import { checkNameIsFree, namedColumns, namedList } from './names'
import { checkGroupExists } from './references'

export type SubCategoryFields = Pick<SubCategory, 'name' | 'categoryId'>

export const subCategoryList: List<'subCategories'> = {
  ...namedList,
  table: 'subCategories',
  subject: 'subCategory',
  filters: { ...namedList.filters, categoryId: idFilter('categoryId') },
}

export async function countSubCategoryProducts(db: Db, id: string): Promise<number> {
  const { count } = await db
    .selectFrom('productSubCategories')
    .select((row) => row.fn.countAll<number>().as('count'))
    .where('subCategoryId', '=', id)
    .executeTakeFirstOrThrow()
  return count
}

export const subCategoryKind: RecordKind<SubCategoryFields> = {
  entity: 'subCategory',
  noun: 'sub-category',
  label: (subCategory) => subCategory.name,

  async load(db, id) {
    const row = await db.selectFrom('subCategories').selectAll().where('id', '=', id).executeTakeFirst()
    return row && { name: row.name, categoryId: row.categoryId, isDeleted: row.isDeleted === 1 }
  },

  async save(change, revision) {
    const { tx } = change
    const { id, before, after } = revision
    await checkNameIsFree(tx, 'subCategories', revision)
    if (needsCheck(revision, 'categoryId')) await checkGroupExists(tx, 'categories', after.categoryId)

    const leavesItsCategory = before && (after.isDeleted || after.categoryId !== before.categoryId)
    const count = leavesItsCategory ? await countSubCategoryProducts(tx, id) : 0
    if (count > 0) {
      const { name } = after
      throw new Refusal('in-use', `"${name}" still has ${count} product(s). Move them first`, { count, name })
    }

    const row = { ...namedColumns(change, revision), categoryId: after.categoryId }
    if (before) await tx.updateTable('subCategories').set(row).where('id', '=', id).execute()
    else
      await tx
        .insertInto('subCategories')
        .values({ ...row, id, createdAt: change.now })
        .execute()
  },
}

export function toSubCategory({
  id,
  name,
  categoryId,
  createdAt,
  updatedAt,
}: Selectable<Tables['subCategories']>): SubCategory {
  return { id, name, categoryId, createdAt, updatedAt }
}
