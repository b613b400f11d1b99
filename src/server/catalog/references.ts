import type { Db } from '../platform/database/tables'
import { notDeleted } from '../platform/lists/list'
import { InvalidFields } from '../platform/refusal'

const fieldOf = { categories: 'category', brands: 'brand' } as const

export async function checkGroupExists(db: Db, table: keyof typeof fieldOf, id: string): Promise<void> {
  const found = await db
    .selectFrom(table)
    .select('id')
    .where('id', '=', id)
    .where(notDeleted)
    .executeTakeFirst()
  const field = fieldOf[table]
  if (!found)
    throw new InvalidFields({ path: field, value: id, message: `There is no ${field} for this ID: ${id}` })
}

export async function checkSubCategoriesBelong(
  db: Db,
  categoryId: string | null,
  ids: string[],
): Promise<void> {
  if (ids.length === 0) return
  const found = await db
    .selectFrom('subCategories')
    .select(['id', 'name', 'categoryId'])
    .where('id', 'in', ids)
    .where(notDeleted)
    .execute()
  for (const id of ids) {
    const subCategory = found.find((row) => row.id === id)
    if (subCategory?.categoryId === categoryId) continue
    const message = subCategory
      ? `The sub-category "${subCategory.name}" does not belong to the product's category`
      : `There is no sub-category for this ID: ${id}`
    throw new InvalidFields({ path: 'subCategories', value: id, message })
  }
}
