/** What categories, sub-categories, brands, coupons and couriers have in common: a name that no other live one has. */
import { fold } from '@shared/text'
import { needsCheck, type Revision, stampOf } from '../activity/records'
import type { Change } from '../activity/change'
import { containsKeyword } from '../platform/database/search'
import type { Db } from '../platform/database/tables'
import { recordFilters, textFilter } from '../platform/lists/filters'
import { notDeleted } from '../platform/lists/list'
import { Refusal } from '../platform/refusal'

type NamedTable = 'categories' | 'subCategories' | 'brands' | 'coupons' | 'couriers'

export const namedList = {
  always: notDeleted,
  search: (keyword: string) => containsKeyword('nameKey', keyword),
  sorts: { name: 'nameKey', updatedAt: 'updatedAt' },
  filters: { ...recordFilters, name: textFilter('nameKey', fold) },
}

export async function checkNameIsFree(
  db: Db,
  table: NamedTable,
  revision: Revision<{ name: string }>,
): Promise<void> {
  if (!needsCheck(revision, 'name')) return
  const other = await db
    .selectFrom(table)
    .select('name')
    .where('nameKey', '=', fold(revision.after.name))
    .where(notDeleted)
    .where('id', '!=', revision.id)
    .executeTakeFirst()
  if (other) throw new Refusal('duplicate', `The name "${other.name}" is already in use`, { field: 'name' })
}

export function namedColumns(change: Change, revision: Revision<{ name: string }>) {
  const { name } = revision.after
  return { ...stampOf(change, revision), name, nameKey: fold(name) }
}
