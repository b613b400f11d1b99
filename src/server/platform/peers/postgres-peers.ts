/**
 * A name belongs to the connection that holds its advisory lock, so it is free again as soon as its process dies.
 * Calls go through the database, and so the processes need no address for each other.
 */
import { CallLine } from '../database/postgres/call-line'
import { keepRunning } from '../jobs'
import type { Log } from '../log'
import { Refusal } from '../refusal'
import { asStorageRefusal } from '../storage-failures'
import { type PackedRefusal, packRefusal, unpackRefusal } from '../threads/refusals'
import type { Handlers, Peers } from './peers'

interface Question {
  name: string
  method: string
  args: unknown[]
}

type Answer = { result: unknown } | { refusal: PackedRefusal } | { error: unknown }

const reconnectMs = 200

const peerGone = (): Refusal =>
  new Refusal('busy', 'The server process that had this work does not answer. Try again')

export class PostgresPeers implements Peers {
  private readonly offered = new Map<string, Handlers>()
  private line?: Promise<CallLine>
  private stopReconnecting?: () => Promise<void>
  private isClosed = false

  private constructor(private readonly url: string) {}

  static async join(url: string, log: Log): Promise<PostgresPeers> {
    const peers = new PostgresPeers(url)
    await peers.connected()
    const stayConnected = (): Promise<void> => peers.connected().then(() => {})
    peers.stopReconnecting = keepRunning('Reaching the other processes', log, stayConnected, reconnectMs)
    return peers
  }

  async offer(name: string, handlers: Handlers): Promise<boolean> {
    const isOurs = await (await this.connected()).session.tryLock(name)
    if (isOurs) this.offered.set(name, handlers)
    return isOurs
  }

  async withdraw(name: string): Promise<void> {
    if (!this.offered.delete(name)) return
    // A connection that has failed holds no lock any more.
    await this.line?.then(({ session }) => session.unlock(name)).catch(() => {})
  }

  async find<Found extends Handlers>(name: string): Promise<Found | undefined> {
    const line = await this.connected()
    const own = this.offered.get(name)
    if (own) return own as Found
    const holder = await line.session.holderOf(name)
    if (holder === undefined) return undefined

    async function call(method: string, args: unknown[]): Promise<unknown> {
      const answer = (await line.ask(holder as number, { name, method, args })) as Answer | undefined
      if (!answer) throw peerGone()
      if ('result' in answer) return answer.result
      throw 'refusal' in answer ? unpackRefusal(answer.refusal) : answer.error
    }
    return new Proxy({} as Found, {
      // With a `then`, it would be taken for a promise.
      get: (_, method: string) =>
        method === 'then' ? undefined : (...args: unknown[]) => call(method, args),
    })
  }

  async close(): Promise<void> {
    this.isClosed = true
    await this.stopReconnecting?.()
    await this.line?.then(({ session }) => session.close()).catch(() => {})
  }

  private async connected(): Promise<CallLine> {
    if (this.isClosed) throw peerGone()
    const opening = (this.line ??= this.open())
    const forget = (): void => {
      if (this.line === opening) this.line = undefined
    }
    const line = await opening.catch((error: unknown) => {
      forget()
      throw error
    })
    if (!line.session.isLost) return line
    forget()
    return this.connected()
  }

  private async open(): Promise<CallLine> {
    const line = await CallLine.open(this.url, (question) => this.answer(question as Question))
    try {
      // The locks went with the last connection, and another process may have taken a name since.
      for (const name of this.offered.keys()) {
        if (!(await line.session.tryLock(name))) this.offered.delete(name)
      }
      return line
    } catch (error) {
      await line.session.close()
      throw error
    }
  }

  private async answer({ name, method, args }: Question): Promise<Answer> {
    try {
      const handler = this.offered.get(name)?.[method]
      if (!handler) throw peerGone()
      return { result: await handler(...(args as never[])) }
    } catch (error) {
      const refusal = error instanceof Refusal ? error : asStorageRefusal(error)
      return refusal ? { refusal: packRefusal(refusal) } : { error }
    }
  }
}
