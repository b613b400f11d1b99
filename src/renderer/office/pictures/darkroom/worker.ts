import { inspect } from './inspect'
import { type JobAnswer, type JobRequest, PictureRefusal } from './jobs'
import { render } from './render'

async function answer({ name, args }: JobRequest): Promise<JobAnswer> {
  try {
    return { result: name === 'inspect' ? await inspect(...args) : await render(...args) }
  } catch (error) {
    if (error instanceof PictureRefusal) return { reason: error.reason }
    console.error(error)
    return { reason: 'unreadable' }
  }
}

self.onmessage = async (event: MessageEvent<JobRequest>) => self.postMessage(await answer(event.data))
