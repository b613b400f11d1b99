import { parentPort } from 'node:worker_threads'
import { openShop } from '../../shop'
import { Refusal } from '../refusal'
import { asStorageRefusal } from '../storage-failures'
import type { JobContext, JobMessage, JobOrder } from './job'
import { packRefusal } from './refusals'

type Job = (input: never, context: JobContext) => Promise<unknown>

const tell = (message: JobMessage): void => parentPort?.postMessage(message)

/** Each message wakes the server's thread, and no screen asks more often. */
const reportEveryMs = 50

function reporter(cancelled: Int32Array): JobContext['report'] {
  let last = { stage: '', fraction: 0 }
  let toldAt = 0
  return (stage, fraction) => {
    if (Atomics.load(cancelled, 0) === 1) throw new Error('The job was cancelled')
    const isSameStage = stage === last.stage
    if (isSameStage && fraction - last.fraction < 0.01) return
    last = { stage, fraction }
    if (isSameStage && performance.now() - toldAt < reportEveryMs) return
    toldAt = performance.now()
    tell({ type: 'progress', progress: last })
  }
}

function toMessage(error: unknown): JobMessage {
  const refusal = error instanceof Refusal ? error : asStorageRefusal(error)
  return refusal ? { type: 'refused', refusal: packRefusal(refusal) } : { type: 'failed', error }
}

/** The thread's side of `runJob`. */
export function takeJobs(jobs: Record<string, () => Promise<Job>>): void {
  async function carryOut({ name, input, place, cancelled }: JobOrder): Promise<JobMessage> {
    const job = await jobs[name]?.()
    if (!job) throw new Error(`There is no job named ${name}`)
    const shop = await openShop(place)
    try {
      return { type: 'done', result: await job(input as never, { shop, report: reporter(cancelled) }) }
    } finally {
      await shop.close()
    }
  }
  parentPort?.on('message', (order: JobOrder) => void carryOut(order).catch(toMessage).then(tell))
}
