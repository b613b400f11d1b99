import type { Generated } from 'kysely'

export type Flag = 0 | 1

/** JSON kept as text. */
export type Json = string

/** `seq` is the row's number: it ends every sort and links the row to its search index. Times are ISO text in UTC. */
export interface Listed {
  seq: Generated<number>
  id: string
  createdAt: string
  updatedAt: string
}

/** A `...Key` column holds the folded form of its namesake, for sorting and uniqueness. */
export interface NamedTable extends Listed {
  isDeleted: Flag
  name: string
  nameKey: string
}
