import type { Group, SubCategory } from '@shared/models'
import { brandKind, categoryKind, countProducts, type GroupKind, toGroup } from '../../catalog/groups'
import { countSubCategoryProducts, subCategoryList, toSubCategory } from '../../catalog/sub-categories'
import type { Db } from '../../platform/database/tables'
import { notDeleted } from '../../platform/lists/list'
import { writeGroup, writeSubCategory } from '../../wire/answers'
import { createdAtColumn, type ExportColumn, type ExportedList } from '../exported-list'

const nameColumn: ExportColumn<{ name: string }> = {
  id: 'name',
  heading: 'name',
  kind: 'text',
  width: 32,
  value: ({ name }) => name,
}
const productsColumn: ExportColumn<{ productCount?: number }> = {
  id: 'products',
  heading: 'products',
  kind: 'count',
  value: ({ productCount = 0 }) => productCount,
}

async function subCategoryNames(db: Db, categoryId: string): Promise<string[]> {
  const rows = await db
    .selectFrom('subCategories')
    .select('name')
    .where('categoryId', '=', categoryId)
    .where(notDeleted)
    .orderBy('nameKey')
    .execute()
  return rows.map(({ name }) => name)
}

type ExportedGroup = Group & { subCategories: string[] }

function groups(
  { list, table }: GroupKind,
  more: ExportColumn<ExportedGroup>[],
): ExportedList<GroupKind['table'], ExportedGroup> {
  return {
    list,
    load: (db, rows) =>
      Promise.all(
        rows.map(async (row) => ({
          ...toGroup(row),
          productCount: await countProducts(db, table, row.id),
          subCategories: table === 'categories' ? await subCategoryNames(db, row.id) : [],
        })),
      ),
    toWire: (group, { origin }) => writeGroup(group, origin, table),
    columns: () => [nameColumn, ...more, productsColumn, createdAtColumn],
  }
}

export const brands = groups(brandKind, [])

export const categories = groups(categoryKind, [
  {
    id: 'subCategories',
    heading: 'subCategories',
    kind: 'text',
    width: 50,
    value: (category) => category.subCategories.join(' | '),
  },
])

export const subCategories: ExportedList<'subCategories', SubCategory & { category: string | null }> = {
  list: subCategoryList,
  async load(db, rows) {
    const parents = await db.selectFrom('categories').select(['id', 'name']).execute()
    const names = new Map(parents.map(({ id, name }) => [id, name]))
    return Promise.all(
      rows.map(async (row) => ({
        ...toSubCategory(row),
        productCount: await countSubCategoryProducts(db, row.id),
        category: names.get(row.categoryId) ?? null,
      })),
    )
  },
  toWire: writeSubCategory,
  columns: () => [
    nameColumn,
    { id: 'category', heading: 'category', kind: 'text', value: ({ category }) => category },
    productsColumn,
    createdAtColumn,
  ],
}
