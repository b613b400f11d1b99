/** What `GET /events` says, and what a host passes on to the office. */
import type { Entity, Named, RecordChange, User } from './models'

export const eventsPath = '/events'

/** The server says something at least this often, so that silence means a lost connection. */
export const heartbeatMs = 15_000

/** The first event of every stream. */
export interface Greeting {
  user: Pick<User, 'id' | 'role' | 'name' | 'email'>
  /** Whether it goes on from `Last-Event-ID`. If not, whatever was read before may be out of date. */
  isResumed: boolean
}

/** An activity in brief. It holds no field's value. */
export interface ActivityNews {
  id: string
  action: string
  entity: Entity
  /** Null for the command line and the shop itself, and for roles that see only their own history. */
  actor: Named | null
  createdAt: string
  changeCount: number
  /** The first few. */
  records: Pick<RecordChange, 'entity' | 'id' | 'label' | 'kind'>[]
}

export interface ShopChange {
  /** The kinds of record that may now read differently. An order touches products, through their stock. */
  touches: Entity[]
  /** Absent when the reader may not see it, or when this event stands for many. */
  activity?: ActivityNews
}

export type ShopEvent =
  | ({ type: 'ready'; eventId?: string } & Greeting)
  | ({ type: 'change'; eventId?: string } & ShopChange)
  /** The host is trying to connect again. */
  | { type: 'offline' }
  /** The server no longer takes this session for a member of staff's. The host has stopped. */
  | { type: 'refused' }
