import { parentPort } from 'node:worker_threads'
import { openShop } from '../../shop'
import { Refusal } from '../refusal'
import { asStorageRefusal } from '../storage-failures'
import type { JobContext, JobMessage, JobOrder } from './job'
import { packRefusal } from './refusals'

type Job = (input: never, context: JobContext) => Promise<unknown>

const tell = (message: JobMessage): void => parentPort?.postMessage(message)

function reporter(cancelled: Int32Array): JobContext['report'] {
  let told = { stage: '', fraction: 0 }
  return (stage, fraction) => {
    if (Atomics.load(cancelled, 0) === 1) throw new Error('The job was cancelled')
    if (stage === told.stage && fraction - told.fraction < 0.01) return
    told = { stage, fraction }
    tell({ type: 'progress', progress: told })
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
