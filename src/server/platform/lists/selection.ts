import { parse } from 'node:querystring'
import type { WireSelection } from '@shared/contract/common'
import { limits } from '@shared/limits'
import { readIds } from '../database/paging'
import type { Db } from '../database/tables'
import { Refusal } from '../refusal'
import type { List } from './list'
import { readConditions } from './query'

/** The ids that a selection stands for at this moment. */
export async function selectedIds(db: Db, list: List, selection: WireSelection): Promise<string[]> {
  if ('ids' in selection) return [...new Set(selection.ids)]

  const max = list.selectionMax ?? limits.selectionMax
  const except = new Set(selection.except)
  const where = await readConditions(db, list, parse(selection.filter, '&', '=', { maxKeys: 0 }))
  const ids = (await readIds(db, list.table, where, max + except.size + 1)).filter((id) => !except.has(id))
  if (ids.length > max)
    throw new Refusal('selection-too-large', `Select at most ${max} rows at once`, { max })
  // An order that came in after "select all" must not be confirmed or shipped unseen.
  if (selection.count !== undefined && selection.count !== ids.length) {
    const message = `${selection.count} rows were selected, and ${ids.length} match by now`
    throw new Refusal('selection-changed', message, { count: ids.length })
  }
  return ids
}
