import { limits } from '@shared/limits'
import type { User } from '@shared/models'
import type { Log } from '../platform/log'
import { notFound, Refusal } from '../platform/refusal'
import { hourMs } from '../platform/time'
import type { Shop } from '../shop'
import type { ImportOrder } from './import-products'
import { ImportSession } from './session'

const keptForMs = hourMs

/** Each import holds its file in memory, so only a few are kept, and not for long. */
export class ImportSessions {
  private readonly sessions = new Map<ImportSession, NodeJS.Timeout>()

  constructor(
    private readonly shop: Shop,
    private readonly log: Log,
    private readonly onForget?: (session: ImportSession) => void,
  ) {}

  add(owner: User, file: Pick<ImportOrder, 'fileName' | 'bytes'>): ImportSession {
    this.makeRoom(owner, file.bytes.length)
    const session = new ImportSession(this.shop, this.log, owner, file)
    const expiry = setTimeout(
      () => (session.isBusy ? expiry.refresh() : this.forget(session)),
      keptForMs,
    ).unref()
    this.sessions.set(session, expiry)
    return session
  }

  /** Forgets the owner's oldest idle imports, if that is enough. A colleague's is never taken away. */
  private makeRoom(owner: User, byteLength: number): void {
    const { perPersonMax, bytesMax } = limits.imports
    const all = [...this.sessions.keys()]
    const own = all.filter((session) => session.owner.id === owner.id)
    let bytes = all.reduce((sum, session) => sum + session.byteLength, byteLength)
    const spare: ImportSession[] = []
    const isFull = (): boolean => own.length - spare.length >= perPersonMax || bytes > bytesMax

    for (const session of own) {
      if (session.isBusy || !isFull()) continue
      spare.push(session)
      bytes -= session.byteLength
    }
    if (isFull()) throw new Refusal('busy', 'Too many imports are under way. Finish or close one first')
    for (const session of spare) this.forget(session)
  }

  /** An import is its owner's alone. */
  get(owner: User, id: string): ImportSession {
    const session = [...this.sessions.keys()].find((one) => one.state.id === id && one.owner.id === owner.id)
    if (!session) throw notFound('import', id)
    this.sessions.get(session)?.refresh()
    return session
  }

  forget(session: ImportSession): void {
    clearTimeout(this.sessions.get(session))
    this.sessions.delete(session)
    this.onForget?.(session)
  }

  async close(): Promise<void> {
    const sessions = [...this.sessions.keys()]
    for (const session of sessions) this.forget(session)
    await Promise.all(sessions.map((session) => session.cancel()))
  }
}
