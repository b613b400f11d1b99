import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { Worker } from 'node:worker_threads'
import type { Shop } from '../../shop'
import type { Jobs } from '../../thread'
import type { JobContext, JobMessage, JobOrder, Progress } from './job'
import { unpackRefusal } from './refusals'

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

const idlePatienceMs = 20_000

/** Jobs come in runs, such as a dry run and then the real one, so the last thread is kept for a while. */
let spare: { thread: Worker; retirement: NodeJS.Timeout } | undefined

function startThread(): Worker {
  // The build puts this module beside the thread's entry, or among the chunks below it.
  const built = ['thread.js', '../thread.js'].map((path) => join(__dirname, path)).find(existsSync)
  if (built) return new Worker(built)
  // Tests and benchmarks run the sources.
  const fromSource = `import('tsx/esm/api').then(({ register }) => {
    register()
    require('tsx/cjs')
    require(${JSON.stringify(join(__dirname, '../../thread.ts'))})
  })`
  return new Worker(fromSource, { eval: true, execArgv: [] })
}

function takeThread(): Worker {
  if (!spare) return startThread()
  const { thread, retirement } = spare
  spare = undefined
  clearTimeout(retirement)
  thread.ref()
  return thread
}

function release(thread: Worker): void {
  if (spare) return void thread.terminate()
  thread.unref()
  spare = { thread, retirement: setTimeout(() => void takeThread().terminate(), idlePatienceMs).unref() }
}

function lastMessage(
  thread: Worker,
  onProgress: JobOptions['onProgress'],
): Promise<Exclude<JobMessage, { type: 'progress' }>> {
  return new Promise((resolve, reject) => {
    function listen(message: JobMessage): void {
      if (message.type === 'progress') return onProgress?.(message.progress)
      thread.off('message', listen).off('error', reject)
      resolve(message)
    }
    thread.on('message', listen).on('error', reject)
  })
}

/** Runs one of the jobs listed in `thread.ts` on a thread of its own. Its input and result are copied across. */
export async function runJob<Name extends keyof Jobs>(
  { place }: Shop,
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
  thread.postMessage({ name, input, place, cancelled } satisfies JobOrder)
  const message = await lastMessage(thread, onProgress).finally(() =>
    signal?.removeEventListener('abort', cancel),
  )
  release(thread)

  if (message.type === 'done') return message.result as JobOf<Name>['result']
  signal?.throwIfAborted()
  if (message.type === 'refused') throw unpackRefusal(message.refusal)
  throw message.error
}
