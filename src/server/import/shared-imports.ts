import type { ImportList, ImportOptions, ImportRun, ImportState } from '@shared/contract/imports'
import { linesPerPage } from '@shared/dry-runs'
import type { User } from '@shared/models'
import type { Log } from '../platform/log'
import type { Peers } from '../platform/peers/peers'
import { notFound, Refusal } from '../platform/refusal'
import type { Shop } from '../shop'
import type { ImportOrder } from './import-products'
import { changesOn } from './plan/change-pages'
import type { ImportSession } from './session'
import { ImportSessions } from './sessions'

function handlersOf(sessions: ImportSessions, owner: User, id: string) {
  // Each use keeps it for longer.
  const session = (): ImportSession => sessions.get(owner, id)
  return {
    async state(waitMs: number) {
      const asked = session()
      await asked.awaitStep(waitMs)
      return asked.state
    },
    async check(options: ImportOptions) {
      session().check(options)
      return session().state
    },
    async run(choices: ImportRun, actor: User) {
      session().run(choices, actor)
      return session().state
    },
    async cancel() {
      const cancelled = session()
      await cancelled.cancel()
      return cancelled.state
    },
    async lines(list: ImportList, page: number) {
      const { result, pictureFailures } = session()
      if (list === 'changes') return changesOn(result?.changePages[page - 1])
      const problems = list === 'pictureFailures' ? pictureFailures : (result?.[list] ?? [])
      return problems.slice((page - 1) * linesPerPage, page * linesPerPage)
    },
    async badRows() {
      const { result, state } = session()
      if (!result) throw new Refusal('conflict', 'This import has no dry run yet')
      return { badRows: result.badRows, language: state.options.language ?? 'en' }
    },
    async forget() {
      const forgotten = session()
      await forgotten.cancel()
      sessions.forget(forgotten)
    },
  }
}

export type ImportHandlers = ReturnType<typeof handlersOf>

/** An import is its owner's alone. */
const nameOf = (owner: User, id: string): string => `import ${id} of ${owner.id}`

/** An import stays in the process that took its file, and the shop's other processes pass requests on to it. */
export class SharedImports {
  private readonly sessions: ImportSessions

  constructor(
    shop: Shop,
    log: Log,
    private readonly peers: Peers,
  ) {
    this.sessions = new ImportSessions(shop, log, ({ owner, state }) => {
      void peers.withdraw(nameOf(owner, state.id))
    })
  }

  async add(owner: User, file: Pick<ImportOrder, 'fileName' | 'bytes'>): Promise<ImportState> {
    const { state } = this.sessions.add(owner, file)
    await this.peers.offer(nameOf(owner, state.id), handlersOf(this.sessions, owner, state.id))
    return state
  }

  async find(owner: User, id: string): Promise<ImportHandlers> {
    const handlers = await this.peers.find<ImportHandlers>(nameOf(owner, id))
    if (!handlers) throw notFound('import', id)
    return handlers
  }

  close(): Promise<void> {
    return this.sessions.close()
  }
}
