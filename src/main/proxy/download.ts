import type { Readable } from 'node:stream'
import { json } from 'node:stream/consumers'
import type { AxiosInstance } from 'axios'
import { startDeadline } from '@shared/deadline'
import { failureOf } from '@shared/http'
import type { ApiFailure, ApiResult } from '@shared/transport'
import { notSaved, writeWhole } from './write-whole'

export interface DownloadOptions {
  signal?: AbortSignal
  onBytes?: (bytes: number) => void
}

const fileBytesMax = 2 * 1024 ** 3
const refusalBytesMax = 1024 ** 2
/** A server may make the whole file before it sends the first byte. */
const silenceMaxMs = 10 * 60_000

/** Streams the answer to a GET into `file`. A refusal is read and given back instead. It never throws. */
export async function download(
  http: AxiosInstance,
  path: string,
  file: string,
  { signal, onBytes }: DownloadOptions,
): Promise<ApiResult> {
  const deadline = startDeadline(silenceMaxMs, signal)
  let answer: Readable | undefined
  // Set when the answer is at fault, which tells its failures from the disk's.
  let failure: ApiFailure | undefined

  async function* chunksOf(stream: Readable, bytesMax: number): AsyncGenerator<Uint8Array> {
    let bytes = 0
    try {
      for await (const chunk of stream as AsyncIterable<Uint8Array>) {
        bytes += chunk.length
        if (bytes > bytesMax) {
          failure = { ok: false, code: 'answer-too-large', message: `The answer is over ${bytesMax} bytes` }
          throw new Error(failure.message)
        }
        deadline.renew()
        onBytes?.(bytes)
        yield chunk
      }
    } catch (error) {
      failure ??= failureOf(error)
      throw error
    }
  }

  try {
    const { status, data } = await http.get<Readable>(path, {
      responseType: 'stream',
      maxContentLength: -1,
      signal: deadline.signal,
      validateStatus: () => true,
    })
    answer = data
    if (status !== 200) {
      const body = await json(chunksOf(data, refusalBytesMax)).catch(() => null)
      // Only 200 brings a file, so no other status may pass for a success.
      return failure ?? { ok: true, status: status < 300 ? 502 : status, body }
    }
    await writeWhole(file, chunksOf(data, fileBytesMax))
    return { ok: true, status, body: null }
  } catch (error) {
    if (deadline.hasPassed()) return { ok: false, code: 'timeout', message: 'The server stopped sending' }
    if (signal?.aborted) return { ok: false, code: 'cancelled', message: 'The download was cancelled' }
    return failure ?? (answer ? notSaved(error) : failureOf(error))
  } finally {
    deadline.clear()
    answer?.destroy()
  }
}
