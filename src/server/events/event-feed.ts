import { PassThrough } from 'node:stream'
import { isDeepStrictEqual } from 'node:util'
import { type Greeting, heartbeatMs, type ShopChange } from '@shared/events'
import { limits } from '@shared/limits'
import type { User } from '@shared/models'
import { type Session, usersOfSessions } from '../accounts/sessions'
import type { Db } from '../platform/database/tables'
import { Refusal } from '../platform/refusal'
import { changeFor, everythingFor, latestSeq, type NumberedNews, readNews } from './news'

/** A reader further behind than this is told to read everything again. */
const backlogMax = 200

interface Reader {
  session: Session
  stream: PassThrough
  /** The number of the last activity that it has been told of, or spared. */
  seq: number
  wroteAt: number
}

const frame = (seq: number, data: Greeting | ShopChange): string =>
  `id: ${seq}\ndata: ${JSON.stringify(data)}\n\n`

const identityOf = ({ id, role, name, email }: User): Greeting['user'] => ({ id, role, name, email })

function write(reader: Reader, text: string): void {
  if (!reader.stream.writable) return
  reader.stream.write(text)
  reader.wroteAt = Date.now()
}

/** Tells open streams of new rows in the activity table, whichever process wrote them. */
export class EventFeed {
  readonly #readers = new Set<Reader>()
  #isClosed = false

  constructor(private readonly db: Db) {}

  async open(session: Session, lastEventId?: string): Promise<PassThrough> {
    const latest = await latestSeq(this.db)
    this.#checkRoomFor(session)
    // An id from the future was given before the shop was restored from a backup.
    const isResumed = /^\d+$/.test(lastEventId ?? '') && Number(lastEventId) <= latest
    const stream = new PassThrough()
    const reader = { session, stream, seq: isResumed ? Number(lastEventId) : latest, wroteAt: 0 }
    write(reader, `event: ready\n${frame(reader.seq, { user: identityOf(session.user), isResumed })}`)

    if (this.#isClosed) return stream.end()
    this.#readers.add(reader)
    return stream.on('close', () => this.#readers.delete(reader))
  }

  /** One round: a few small queries, however many are reading. */
  async tell(): Promise<void> {
    const readers = [...this.#readers]
    if (readers.length === 0) return
    const latest = await latestSeq(this.db)
    // Read second, so that nobody hears of what happened after they lost the right to.
    const sessionIds = readers.map(({ session }) => session.id)
    const users = await usersOfSessions(this.db, sessionIds)
    const newsAfter = new Map<number, NumberedNews[]>()

    for (const reader of readers) {
      const { session, stream, seq } = reader
      const user = users.get(session.id)
      // One who comes back is greeted as who they are now.
      if (!user || !isDeepStrictEqual(identityOf(user), identityOf(session.user))) {
        this.#end(reader)
        continue
      }
      // Nothing is queued for a slow reader: the table is its queue.
      if (stream.writableNeedDrain) continue

      if (latest - seq > backlogMax) {
        write(reader, frame(latest, everythingFor(session.user)))
      } else if (latest > seq) {
        const news = newsAfter.get(seq) ?? (await readNews(this.db, seq, latest))
        newsAfter.set(seq, news)
        for (const activity of news) {
          const change = changeFor(session.user, activity)
          if (change.touches.length > 0) write(reader, frame(activity.seq, change))
        }
      }
      reader.seq = latest
      if (Math.abs(Date.now() - reader.wroteAt) >= heartbeatMs) write(reader, ': heartbeat\n\n')
    }
  }

  close(): void {
    this.#isClosed = true
    for (const reader of this.#readers) this.#end(reader)
  }

  #checkRoomFor({ user }: Session): void {
    const { max, perAccountMax } = limits.eventStreams
    const own = [...this.#readers].filter(({ session }) => session.user.id === user.id)
    if (own.length >= perAccountMax)
      throw new Refusal('too-many', `An account can follow events in at most ${perAccountMax} windows`)
    if (this.#readers.size >= max) throw new Refusal('busy', `The server has ${max} event streams open`)
  }

  #end(reader: Reader): void {
    this.#readers.delete(reader)
    // One that has stopped reading would never reach the end.
    if (reader.stream.writableNeedDrain) reader.stream.destroy()
    else reader.stream.end()
  }
}
