import type { ReactNode } from 'react'

/** One of the values that a cell can hold, which people pick by its name. */
export interface Choice {
  id: string
  name: string
  /** Other spellings that a pasted sheet may have. */
  aliases?: string[]
  /** For a sub-category. */
  categoryId?: string
}

export type ChoiceRecords = 'categories' | 'subCategories' | 'brands'

export type Reading<Item, Value = unknown> =
  | { problem: string }
  | {
      value: Value
      /** What the row needs besides the value to show it, such as the name for an id. */
      shown?: Partial<Item>
    }

/** How a column's cells are edited. */
export interface CellEdit<Item> {
  field: keyof Item & string
  /** The text has been trimmed. It is empty when the cell is cleared. */
  read: (text: string, choices: Choice[]) => Reading<Item>
  /** A rule that involves the row's other fields, as they would be saved. */
  check?: (item: Item) => string | undefined
  allows?: (item: Item) => boolean
  choices?: Choice[] | ChoiceRecords
  /** The cell holds several choices. */
  isList?: boolean
  /** What the server empties when this field changes, unless that is edited too. */
  clears?: Partial<Item>
  /** Shows the field of a row whose names cannot be relied on, as in a conflict. */
  show?: (item: Item) => ReactNode
}

export const listSeparator = '; '
