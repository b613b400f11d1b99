import { parentPort } from 'node:worker_threads'
import { openShop, type Shop } from '../../shop'
import { Refusal } from '../refusal'
import { asStorageRefusal } from '../storage-failures'
import type { JobContext, JobMessage, JobOrder, ThreadOrder } from './job'
import { packRefusal } from './refusals'

type Job = (input: never, context: JobContext) => Promise<unknown>

/** Each message wakes the server's thread, and no screen asks more often. */
const reportEveryMs = 50

function reporter({ cancelled, replyTo }: JobOrder): JobContext['report'] {
  let last = { stage: '', fraction: 0 }
  let toldAt = 0
  return (stage, fraction) => {
    if (Atomics.load(cancelled, 0) === 1) throw new Error('The job was cancelled')
    const isSameStage = stage === last.stage
    if (isSameStage && fraction - last.fraction < 0.01) return
    last = { stage, fraction }
    if (isSameStage && performance.now() - toldAt < reportEveryMs) return
    toldAt = performance.now()
    replyTo.postMessage({ type: 'progress', progress: last } satisfies JobMessage)
  }
}

function toMessage(error: unknown): JobMessage {
  const refusal = error instanceof Refusal ? error : asStorageRefusal(error)
  return refusal ? { type: 'refused', refusal: packRefusal(refusal) } : { type: 'failed', error }
}

/** The thread's side of `runJob`. */
export function takeJobs(jobs: Record<string, () => Promise<Job>>): void {
  async function carryOut(order: JobOrder): Promise<void> {
    const { name, input, place, replyTo } = order
    let shop: Shop | undefined
    try {
      const job = await jobs[name]?.()
      if (!job) throw new Error(`There is no job named ${name}`)
      shop = await openShop(place)
      const result = await job(input as never, { shop, report: reporter(order) })
      replyTo.postMessage({ type: 'done', result } satisfies JobMessage)
    } catch (error) {
      replyTo.postMessage(toMessage(error))
    }
    await shop?.close()
    replyTo.close()
  }

  async function take(order: ThreadOrder): Promise<void> {
    if (order === 'retire') process.exit()
    if ('replyTo' in order) await carryOut(order)
    else await jobs[order.name]?.()
  }

  let queue = Promise.resolve()
  parentPort?.on('message', (order: ThreadOrder) => {
    queue = queue.then(() => take(order))
  })
}
