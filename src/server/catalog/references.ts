import type { RecordChange } from '@shared/models'
import { readSet } from '../platform/database/sets'
import type { Db } from '../platform/database/tables'
import { notDeleted } from '../platform/lists/list'
import { InvalidFields } from '../platform/refusal'

const fieldOf = { categories: 'category', brands: 'brand' } as const

export function unknownGroup(table: keyof typeof fieldOf, id: string): InvalidFields {
  const field = fieldOf[table]
  return new InvalidFields({ path: field, value: id, message: `There is no ${field} for this ID: ${id}` })
}

export async function checkGroupExists(db: Db, table: keyof typeof fieldOf, id: string): Promise<void> {
  const found = await db
    .selectFrom(table)
    .select('id')
    .where('id', '=', id)
    .where(notDeleted)
    .executeTakeFirst()
  if (!found) throw unknownGroup(table, id)
}

const referenceFields = ['categoryId', 'brandId', 'subCategoryIds']

const referencesIn = ({ fields }: RecordChange): string[] =>
  fields
    .filter(({ field }) => referenceFields.includes(field))
    .flatMap(({ was, now }) => [was, now].flat())
    .filter((id) => typeof id === 'string')

/** Gives each change the `names` of the categories, sub-categories and brands in it, deleted ones too. */
export async function nameReferences(db: Db, changes: RecordChange[]): Promise<void> {
  const values = [...new Set(changes.flatMap(referencesIn))]
  const names = new Map<string, string>()
  for (const table of ['categories', 'subCategories', 'brands'] as const) {
    const rows = await readSet(db, table, ['id', 'name'], { key: 'id', values })
    for (const { id, name } of rows) names.set(id, name)
  }
  for (const change of changes) {
    const ids = referencesIn(change)
    if (ids.length > 0) change.names = Object.fromEntries(ids.map((id) => [id, names.get(id) ?? id]))
  }
}
