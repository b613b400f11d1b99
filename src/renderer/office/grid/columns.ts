import type { ReactNode } from 'react'
import type { Capability } from '@shared/capabilities'
import type { ListQuery } from '@renderer/api/list-query'
import type { CellEdit } from './sheet/cell-edit'

export interface Listed {
  id: string
}

type SortField<Query extends ListQuery> = Exclude<NonNullable<Query['sort']>, `-${string}`>

export interface GridColumn<Item, Query extends ListQuery = ListQuery> {
  /** Saved layouts and exports name the column by it, so it never changes. */
  id: string
  title: string
  /** The least width in pixels. */
  width: number
  /** This column's share of any spare width. */
  grow?: number
  /** Numbers and money sit at the end, and sort from the largest first. */
  align?: 'end'
  /** The field by which the server sorts when the heading is clicked. */
  sort?: SortField<Query>
  /** The column is left out where the server lacks this. */
  needs?: Capability
  /** The record's name. A click on it opens the row, even where it can be edited. */
  isName?: boolean
  /** Offered among the columns, but not shown until it is asked for. */
  isExtra?: boolean
  /** Plain text is isolated from its neighbours' direction and cut with an ellipsis. */
  cell: (item: Item) => ReactNode
  /** The cell as it is copied, and as editing it begins. */
  text?: (item: Item) => string
  /** Makes the cell editable in an `EditableGrid`. */
  edit?: CellEdit<Item>
}

export const mayEdit = <Item>({ edit }: Pick<GridColumn<Item>, 'edit'>, item: Item): boolean =>
  edit !== undefined && (edit.allows?.(item) ?? true)

export interface RowAction {
  label: string
  icon: ReactNode
  /** A key that does the same on the active row, such as `Delete`. */
  shortcut?: string
  isDanger?: boolean
  run: () => void
}
