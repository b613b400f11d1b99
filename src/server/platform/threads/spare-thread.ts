/** Jobs come in runs, such as a dry run and then the real one, so the last thread is kept for a while. */
import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { Worker } from 'node:worker_threads'
import type { ThreadOrder } from './job'

const idlePatienceMs = 20_000

let spare: { thread: Worker; retirement: NodeJS.Timeout } | undefined

function newWorker(): Worker {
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

function takeSpare(): Worker | undefined {
  const thread = spare?.thread
  clearTimeout(spare?.retirement)
  spare = undefined
  return thread
}

function startThread(): Worker {
  const thread = newWorker()
  // A job hears of its own thread's failure. An idle one is only dropped, and the next job starts another.
  thread.on('error', () => spare?.thread === thread && takeSpare())
  thread.unref()
  return thread
}

const retire = (thread?: Worker): void => thread?.postMessage('retire' satisfies ThreadOrder)

export const takeThread = (): Worker => takeSpare() ?? startThread()

/** In place of an earlier one, since the thread that ended last may hold a dry run for its real run. */
export function keepThread(thread: Worker): void {
  retire(takeSpare())
  spare = { thread, retirement: setTimeout(() => retire(takeSpare()), idlePatienceMs).unref() }
}
