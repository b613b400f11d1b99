/**
 * Questions and answers between the processes that serve a shop. They lie in a table, since a notification holds only
 * 8 kB and any user of the database may hear it. The notification just says which row to read.
 */
import { randomUUID } from 'node:crypto'
import { EventEmitter, once } from 'node:events'
import { deserialize, serialize } from 'node:v8'
import { Refusal } from '../../refusal'
import { createProcessTables } from './process-tables'
import { servedLock, Session } from './session'

const patienceMs = 60_000
/** A process that dies sends no notification. */
const lookEveryMs = 500

const channelOf = (pid: number | string): string => `hanout_${pid}`

export class CallLine {
  /** Emits the id of each call that has been answered. */
  private readonly answered = new EventEmitter().setMaxListeners(0)

  private constructor(
    readonly session: Session,
    private readonly answerTo: (question: unknown) => Promise<unknown>,
  ) {}

  /** Keeps restores out for as long as it is open. */
  static async open(url: string, answerTo: (question: unknown) => Promise<unknown>): Promise<CallLine> {
    const session = await Session.open(url)
    try {
      if (!(await session.tryLock(servedLock, 'shared')))
        throw new Refusal('busy', 'A backup is being restored. Try again once it has ended')
      await createProcessTables(session)
      const line = new CallLine(session, answerTo)
      const [own] = await session.query<{ pid: number }>('select pg_backend_pid() as pid')
      await session.listen(channelOf(own?.pid ?? 0), (message) => line.hear(message))
      return line
    } catch (error) {
      await session.close()
      throw error
    }
  }

  /** Gives nothing if the other process dies or stays silent. */
  async ask(pid: number, question: unknown): Promise<unknown> {
    const id = randomUUID()
    await this.session.query(
      `with abandoned as (delete from "processCalls" where "askedAt" < now() - interval '5 minutes'),
        asked as (insert into "processCalls" (id, question) values ($1, $2))
      select pg_notify($3, format('asked %s %s', $1::uuid, pg_backend_pid()))`,
      [id, serialize(question), channelOf(pid)],
    )
    const answer = await this.waitForAnswer(pid, id)
    await this.session.query('delete from "processCalls" where id = $1', [id])
    return answer && deserialize(answer)
  }

  private async waitForAnswer(pid: number, id: string): Promise<Buffer | undefined> {
    const deadline = performance.now() + patienceMs
    while (performance.now() < deadline) {
      const told = once(this.answered, id, { signal: AbortSignal.timeout(lookEveryMs) }).catch(() => {})
      const [call] = await this.session.query<{ answer: Buffer | null }>(
        `select answer from "processCalls"
          where id = $1 and (answer is not null or exists (select from pg_locks where pid = $2))`,
        [id, pid],
      )
      if (call?.answer !== null) return call?.answer
      await told
    }
    return undefined
  }

  private hear(message: string): void {
    const [kind, id = '', asker = ''] = message.split(' ')
    if (kind === 'answered' && this.answered.listenerCount(id) > 0) this.answered.emit(id)
    // It fails only with the connection, which the asker notices by itself.
    if (kind === 'asked') this.answer(id, asker).catch(() => {})
  }

  private async answer(id: string, asker: string): Promise<void> {
    const [call] = await this.session.query<{ question: Buffer }>(
      'select question from "processCalls" where id = $1',
      [id],
    )
    if (!call) return
    const answer = await this.answerTo(deserialize(call.question))
    await this.session.query(
      `with answered as (update "processCalls" set answer = $2 where id = $1)
      select pg_notify($3, format('answered %s', $1::uuid))`,
      [id, serialize(answer), channelOf(asker)],
    )
  }
}
