import type { ShopPlace } from '../../shop'
import type { Log } from '../log'

/** Their arguments and results may be copied between processes, so they are plain data. */
export type Handlers = Record<string, (...args: never[]) => Promise<unknown>>

/** How the processes that serve one shop reach what only one of them holds, such as an import under way. */
export interface Peers {
  /** Has this process answer to a name. False if another already does. */
  offer(name: string, handlers: Handlers): Promise<boolean>
  withdraw(name: string): Promise<void>
  /** The handlers that answer to a name: the very ones, if they are in this process. */
  find<Found extends Handlers>(name: string): Promise<Found | undefined>
  close(): Promise<void>
}

function noPeers(): Peers {
  const offered = new Map<string, Handlers>()
  return {
    async offer(name, handlers) {
      offered.set(name, handlers)
      return true
    },
    withdraw: async (name) => void offered.delete(name),
    find: async <Found>(name: string) => offered.get(name) as Found | undefined,
    close: async () => {},
  }
}

/** Processes meet in PostgreSQL. On SQLite, each keeps to itself. */
export async function joinPeers({ databaseUrl }: ShopPlace, log: Log): Promise<Peers> {
  if (!databaseUrl) return noPeers()
  const { PostgresPeers } = await import('./postgres-peers')
  return PostgresPeers.join(databaseUrl, log)
}
