/** A list's `fields` parameter. The id and the references to other records come whether they are asked for or not. */
import type { z } from 'zod'
import { plainName, wireValue } from '@shared/contract/field-names'
import type { Entity } from '@shared/models'
import { type ListedTable, type PageRequest, readPage, type RowOf, type RowPage } from '../database/paging'
import type { Db } from '../database/tables'
import { badParameter } from './filters'

export type Item = Record<string, unknown>

const alwaysKept = ['_id', 'id', 'category', 'brand', 'user']

export function checkFields(fields: string[], { shape }: z.ZodObject): void {
  const unknown = fields.find((field) => !Object.hasOwn(shape, field))
  if (!unknown) return
  throw badParameter(
    'fields',
    unknown,
    `There is no field "${unknown}". Use ${Object.keys(shape).join(', ')}`,
  )
}

export function keepFields(items: Item[], fields: string[]): Item[] {
  const kept = [...alwaysKept, ...fields]
  return items.map((item) => {
    const trimmed: Item = {}
    for (const field of kept) trimmed[field] = item[field]
    return trimmed
  })
}

/** Reads a page with only these fields, or gives nothing if one of them takes whole rows. */
export type Projection = (
  db: Db,
  request: PageRequest,
  fields: string[],
) => Promise<RowPage<Item> | undefined>

interface Projected<Table extends ListedTable, Reference extends keyof RowOf<Table> & string> {
  table: Table
  subject: Entity
  /** Each is a field by itself, which every caller may see. */
  plainColumns: (keyof RowOf<Table> & string)[]
  referenceColumns: Reference[]
  /** Gives what writes one row's id and references. */
  referenceWriter(
    db: Db,
    rows: Pick<RowOf<Table>, Reference>[],
  ): Promise<(row: Pick<RowOf<Table>, Reference>) => Item>
}

/** Most of a page's time goes to its cells, so a wide table is not read whole for a few plain fields. */
export function projectionOf<Table extends ListedTable, Reference extends keyof RowOf<Table> & string>(
  projected: Projected<Table, Reference>,
): Projection {
  const { table, subject, plainColumns, referenceColumns } = projected
  return async (db, request, fields) => {
    const cells: { field: string; column: keyof RowOf<Table> & string }[] = []
    for (const field of new Set(fields.filter((asked) => !alwaysKept.includes(asked)))) {
      const name = plainName(subject, field)
      const column = plainColumns.find((plain) => plain === name)
      if (!column) return undefined
      cells.push({ field, column })
    }

    const columns = [...referenceColumns, ...cells.map(({ column }) => column)]
    const { rows, total } = await readPage(db, table, request, columns)
    const writeReferences = await projected.referenceWriter(db, rows)
    const items = rows.map((row) => {
      const item = writeReferences(row)
      for (const { field, column } of cells) item[field] = wireValue(column, row[column]) ?? undefined
      return item
    })
    return { rows: items, total }
  }
}
