import type { User } from '@shared/models'
import type { Log } from '../platform/log'
import { notFound, Refusal } from '../platform/refusal'
import { hourMs } from '../platform/time'
import type { Shop } from '../shop'
import type { ImportOrder } from './import-products'
import { ImportSession } from './session'

const keptForMs = hourMs
const keptPerPerson = 3

/** Each import holds its file in memory, so only a few are kept, and not for long. */
export class ImportSessions {
  private readonly sessions = new Map<ImportSession, NodeJS.Timeout>()

  constructor(
    private readonly shop: Shop,
    private readonly log: Log,
  ) {}

  add(owner: User, file: Pick<ImportOrder, 'fileName' | 'bytes'>): ImportSession {
    const own = [...this.sessions.keys()].filter((session) => session.owner.id === owner.id)
    if (own.length >= keptPerPerson) {
      const oldest = own.find((session) => !session.isBusy)
      if (!oldest) throw new Refusal('too-many', `You already have ${keptPerPerson} imports under way`)
      this.forget(oldest)
    }
    const session = new ImportSession(this.shop, this.log, owner, file)
    const expiry = setTimeout(
      () => (session.isBusy ? expiry.refresh() : this.forget(session)),
      keptForMs,
    ).unref()
    this.sessions.set(session, expiry)
    return session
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
  }

  async close(): Promise<void> {
    const sessions = [...this.sessions.keys()]
    for (const session of sessions) this.forget(session)
    await Promise.all(sessions.map((session) => session.cancel()))
  }
}
