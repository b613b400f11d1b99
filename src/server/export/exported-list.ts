import type { Selectable } from 'kysely'
import { shopClock } from '@shared/calendar'
import type { Language } from '@shared/languages'
import type { User } from '@shared/models'
import { toDirhams } from '@shared/money'
import ar from '../locales/exports/ar.json'
import en from '../locales/exports/en.json'
import fr from '../locales/exports/fr.json'
import type { ListedTable } from '../platform/database/paging'
import type { Condition } from '../platform/database/search'
import type { Db, Tables } from '../platform/database/tables'
import type { List } from '../platform/lists/list'
import type { ColumnKind, SheetValue } from '../sheets/sheet'

export type ExportWords = typeof en
export const exportWords: Record<Language, ExportWords> = { en, fr, ar }

export interface ExportContext {
  viewer: User
  words: ExportWords
  /** What the addresses of pictures begin with. */
  origin: string
}

export interface ExportColumn<Item> {
  /** What `columns=` calls it. Where the grid shows several things in one column, they share its id. */
  id: string
  heading: keyof ExportWords['headings']
  kind: ColumnKind
  width?: number
  value(item: Item): SheetValue
}

/** How one list is written to a file. */
export interface ExportedList<Table extends ListedTable, Item> {
  list: List<Table>
  /** Narrows the list to what this viewer may see. */
  where?(viewer: User): Condition[]
  load(db: Db, rows: Selectable<Tables[Table]>[]): Promise<Item[]> | Item[]
  toWire(item: Item, context: ExportContext): object
  /** Without `columns=`, a file has them all. */
  columns(context: ExportContext): ExportColumn<Item>[]
  /** The last word on the columns that were asked for. */
  complete?(chosen: ExportColumn<Item>[], context: ExportContext): ExportColumn<Item>[]
}

export const dirhamsOf = (centimes: number | null): number | null =>
  centimes === null ? null : toDirhams(centimes)

export const createdAtColumn: ExportColumn<{ createdAt: string }> = {
  id: 'createdAt',
  heading: 'createdAt',
  kind: 'time',
  value: ({ createdAt }) => shopClock(createdAt),
}
