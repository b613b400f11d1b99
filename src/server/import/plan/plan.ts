import { randomBytes } from 'node:crypto'
import { newId } from '@shared/ids'
import { lastActivitySeq } from '../../activity/last-seq'
import type { Db } from '../../platform/database/tables'
import type { FileProduct } from '../file/product-file'
import { missingPictures, type WantedPictures } from '../pictures/sources'
import { type Match, matchRows } from './match'
import type { Finding } from './problems'
import { markRepeats } from './repeats'
import { changeOf, type RowChange } from './row-change'
import { type NamedGroup, Taxonomy } from './taxonomy'

/** All that an import would do to the shop as it was after the activity `seenSeq`. */
export interface Plan {
  seenSeq: number
  matches: Match[]
  taxonomy: Taxonomy
  /** Each category comes before its sub-categories. */
  newGroups: NamedGroup[]
  changes: RowChange[]
  unchanged: number
  pictures: WantedPictures[]
  errors: Finding[]
  warnings: Finding[]
}

/** Ids that count up, because an index takes them far quicker in order. */
function idSeries(): () => string {
  const start = newId().slice(0, 8) + randomBytes(5).toString('hex')
  let count = 0
  return () => start + (count++).toString(16).padStart(6, '0')
}

/** Only those that a good row uses: a bad row leaves nothing behind. */
function newGroupsOf(changes: RowChange[], taxonomy: Taxonomy): NamedGroup[] {
  const ids = new Set<string | null>()
  for (const { after } of changes) {
    ids.add(after.categoryId)
    for (const id of after.subCategoryIds) ids.add(id)
    ids.add(after.brandId)
  }
  return [...ids].flatMap((id) => taxonomy.get(id) ?? []).filter((group) => group.isNew)
}

export async function planImport(
  db: Db,
  rows: FileProduct[],
  { clearEmpty = false, report }: { clearEmpty?: boolean; report: (fraction: number) => void },
): Promise<Plan> {
  // Read first, so that whatever changes during the reads below counts as unseen.
  const seenSeq = await lastActivitySeq(db)
  const taxonomy = await Taxonomy.load(db)
  const matches = await matchRows(db, rows, (fraction) => report(fraction / 2))
  markRepeats(matches)

  const nextId = idSeries()
  const changes: RowChange[] = []
  const listedPictures: WantedPictures[] = []
  const errors: Finding[] = []
  const warnings: Finding[] = []
  let unchanged = 0

  for (const [index, match] of matches.entries()) {
    report((1 + index / matches.length) / 2)
    const { product, values, source } = match
    const id = product?.id ?? match.copyId ?? nextId()
    const change = match.error ?? changeOf(match, id, taxonomy, clearEmpty)
    if ('code' in change) {
      errors.push(change)
    } else if (product?.isDeleted) {
      const deleted: Finding = {
        row: source.row,
        field: 'id',
        code: 'deleted',
        values: { title: product.fields.title },
      }
      if (change.changed.length > 0) errors.push(deleted)
      else {
        warnings.push(deleted)
        unchanged++
      }
    } else {
      if (change.changed.length > 0) changes.push(change)
      else unchanged++
      if (match.warning) warnings.push(match.warning)
      if (values.pictures) {
        listedPictures.push({ row: source.row, id, has: change.after.pictures, addresses: values.pictures })
      }
    }
  }

  const pictures = await missingPictures(db, listedPictures)
  const newGroups = newGroupsOf(changes, taxonomy)
  return { seenSeq, matches, taxonomy, newGroups, changes, unchanged, pictures, errors, warnings }
}
