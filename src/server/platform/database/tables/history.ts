import type { Generated } from 'kysely'
import type { Entity, RecordChange } from '@shared/models'
import type { Flag, Json } from './columns'

interface ActivityTable {
  seq: number
  id: string
  createdAt: string
  action: string
  entity: Entity
  actorId: string | null
  actorName: string | null
  note: string | null
  batch: string | null
  isUndoable: Flag
  /** Set once nothing of it is left to undo. */
  undoneBy: string | null
  /** The positions of the changes that a partial undo left standing. */
  leftover: Json | null
  /** For an undo or a redo: the activity that it takes back, and the action with which it all began. */
  undoes: string | null
  subject: string | null
  changeCount: number
}

interface ActivityChangeTable {
  activityId: string
  position: number
  entity: Entity
  recordId: string
  label: string
  kind: RecordChange['kind']
  before: Json
  after: Json
  /** Cannot be undone, though the rest of its activity can. */
  isFinal: Generated<Flag>
}

export interface HistoryTables {
  activities: ActivityTable
  activityChanges: ActivityChangeTable
}
