/** Decodes, crops and encodes in a pool of web workers, so that the window never waits for a photo. */
import pLimit from 'p-limit'
import { type JobAnswer, type Jobs, PictureRefusal } from './jobs'

/** More would be little quicker, and each can hold a whole unpacked photo. */
export const workerCount = Math.min(navigator.hardwareConcurrency, 4)

const restAfterMs = 60_000

const inTurn = pLimit(workerCount)
const idle: Worker[] = []
let restTimer: ReturnType<typeof setTimeout> | undefined

function ask(worker: Worker, request: object): Promise<JobAnswer | undefined> {
  return new Promise((resolve) => {
    worker.onmessage = (event: MessageEvent<JobAnswer>) => resolve(event.data)
    worker.onerror = () => resolve(undefined)
    worker.postMessage(request)
  })
}

/** A worker gives its decoders' memory back only when it ends. */
function release(worker: Worker): void {
  idle.push(worker)
  clearTimeout(restTimer)
  restTimer = setTimeout(() => idle.splice(0).forEach((resting) => resting.terminate()), restAfterMs)
}

const startWorker = (): Worker => new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' })

/** Has the workers load their code while the photos are still being chosen. */
export function warmUp(): void {
  while (idle.length + inTurn.activeCount < workerCount) release(startWorker())
}

function job<Name extends keyof Jobs>(name: Name): Jobs[Name] {
  async function run(args: unknown[]): Promise<unknown> {
    const worker = idle.pop() ?? startWorker()
    const answer = await ask(worker, { name, args })
    if (!answer) {
      worker.terminate()
      throw new PictureRefusal('unreadable')
    }
    release(worker)
    if ('reason' in answer) throw new PictureRefusal(answer.reason)
    return answer.result
  }
  return ((...args: unknown[]) => inTurn(run, args)) as Jobs[Name]
}

/** Each job gives its result, or throws a `PictureRefusal`. */
export const darkroom: Jobs = { inspect: job('inspect'), render: job('render') }
