import { once } from 'node:events'
import { MessageChannel, type MessagePort, type Worker } from 'node:worker_threads'
import type { Shop } from '../../shop'
import type { Jobs } from '../../thread'
import type { JobContext, JobMessage, JobOrder, LoadOrder, Progress } from './job'
import { unpackRefusal } from './refusals'
import { keepThread, takeThread } from './spare-thread'

type JobOf<Name extends keyof Jobs> = Jobs[Name] extends () => Promise<
  (input: infer Input, context: JobContext) => Promise<infer Result>
>
  ? { input: Input; result: Result }
  : never

export interface JobOptions {
  onProgress?(progress: Progress): void
  /** The job stops at its next report. One that ends first still gives its result. */
  signal?: AbortSignal
}

/** Fewer rows are dealt with in about the time that a thread takes to start. */
export const rowsWorthAThread = 5000

function lastMessage(
  thread: Worker,
  port: MessagePort,
  onProgress: JobOptions['onProgress'],
): Promise<Exclude<JobMessage, { type: 'progress' }>> {
  return new Promise((resolve, reject) => {
    thread.ref()
    thread.once('error', reject)
    port.on('message', (message: JobMessage) => {
      if (message.type === 'progress') return onProgress?.(message.progress)
      thread.off('error', reject).unref()
      resolve(message)
    })
  })
}

/** Has a thread start and load a job's code, while the job's input is still arriving. */
export function prepareJob(name: keyof Jobs): void {
  const thread = takeThread()
  thread.postMessage({ name } satisfies LoadOrder)
  keepThread(thread)
}

/** Runs one of the jobs listed in `thread.ts` on a thread of its own. Its input and result are copied across. */
export async function runJob<Name extends keyof Jobs>(
  { place, database }: Shop,
  name: Name,
  input: JobOf<Name>['input'],
  { onProgress, signal }: JobOptions = {},
): Promise<JobOf<Name>['result']> {
  signal?.throwIfAborted()
  const cancelled = new Int32Array(new SharedArrayBuffer(4))
  // Ending the thread instead could cut a call to the database's driver, and the process with it.
  const cancel = (): void => void Atomics.store(cancelled, 0, 1)
  signal?.addEventListener('abort', cancel)

  const thread = takeThread()
  const { port1: port, port2: replyTo } = new MessageChannel()
  const leftShop = once(port, 'close')
  thread.postMessage({ name, input, place, cancelled, replyTo } satisfies JobOrder, [replyTo])
  const message = await lastMessage(thread, port, onProgress).finally(() =>
    signal?.removeEventListener('abort', cancel),
  )
  keepThread(thread)
  // Having answered, the thread folds the log into the file.
  database.waitFor(leftShop)

  if (message.type === 'done') return message.result as JobOf<Name>['result']
  signal?.throwIfAborted()
  if (message.type === 'refused') throw unpackRefusal(message.refusal)
  throw message.error
}
