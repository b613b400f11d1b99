import { createHash } from 'node:crypto'
import { setTimeout } from 'node:timers/promises'
import { Refusal } from '../refusal'
import type { Picture } from './prepare'
import type { S3Settings } from './s3-settings'

const patienceMs = 15_000
/** A kept connection may just have been closed, and S3 asks that its own errors be tried again. */
const retryPausesMs = [50, 300]

interface Answer {
  status: number
  bytes: Buffer
}

const isPassing = ({ status }: Answer): boolean => status >= 500 || status === 429

/** Only the code is taken from an error: the rest may repeat the key. */
const codeOf = ({ bytes }: Answer): string | undefined => /<Code>(\w+)<\/Code>/.exec(bytes.toString())?.[1]

const keyAdvice = 'Check HANOUT_S3_ACCESS_KEY_ID and HANOUT_S3_SECRET_ACCESS_KEY'

const advice: Record<string, string> = {
  NoSuchBucket: 'Create the bucket, or check HANOUT_S3_BUCKET',
  InvalidAccessKeyId: keyAdvice,
  SignatureDoesNotMatch: keyAdvice,
  AccessDenied: 'The key must be allowed to read, write and list the bucket',
  AuthorizationHeaderMalformed: 'Check HANOUT_S3_REGION',
  PermanentRedirect: 'Check HANOUT_S3_ENDPOINT and HANOUT_S3_REGION',
  RequestTimeTooSkewed: "Set this computer's clock",
}

function reasonOf(error: unknown): string {
  const { name, message, cause } = error as Error
  if (name === 'TimeoutError' || name === 'AbortError') return `no answer within ${patienceMs / 1000} seconds`
  return cause instanceof Error ? ((cause as NodeJS.ErrnoException).code ?? cause.message) : message
}

/** Pictures as objects in S3-compatible storage. It speaks to the given address alone, with the given key alone. */
export class Bucket {
  constructor(private readonly settings: S3Settings) {}

  async save({ name, bytes }: Picture): Promise<void> {
    const answer = await this.send('PUT', name, bytes)
    if (answer.status !== 200) throw this.refusedWith(answer)
  }

  async read(name: string): Promise<Buffer | undefined> {
    const answer = await this.send('GET', name)
    if (answer.status === 200) return answer.bytes
    // Any other 404 is a wrong address, which must not pass for a shop that has lost its photos.
    if (codeOf(answer) === 'NoSuchKey') return undefined
    throw this.refusedWith(answer)
  }

  private async send(method: 'GET' | 'PUT', name: string, body?: Buffer): Promise<Answer> {
    const signal = AbortSignal.timeout(patienceMs)
    try {
      for (const pauseMs of retryPausesMs) {
        const answer = await this.sendOnce(method, name, body, signal).catch(() => undefined)
        if (answer && !isPassing(answer)) return answer
        await setTimeout(pauseMs, undefined, { signal })
      }
      return await this.sendOnce(method, name, body, signal)
    } catch (error) {
      throw this.failure(`cannot be reached: ${reasonOf(error)}`)
    }
  }

  private async sendOnce(method: string, name: string, body: Buffer | undefined, signal: AbortSignal) {
    const { AwsV4Signer } = await import('aws4fetch')
    const { endpoint, bucket, prefix, ...signing } = this.settings
    const { url, headers } = await new AwsV4Signer({
      ...signing,
      service: 's3',
      method,
      url: `${endpoint}/${bucket}/${prefix}${name}`,
      headers: {
        // With it, the storage refuses bytes that were changed on the way.
        'x-amz-content-sha256': createHash('sha256')
          .update(body ?? '')
          .digest('hex'),
        ...(body && { 'content-type': 'image/jpeg' }),
      },
    }).sign()
    const request = { method, headers, body: body && new Uint8Array(body), signal }
    const response = await fetch(url, { ...request, redirect: 'manual' })
    return { status: response.status, bytes: Buffer.from(await response.arrayBuffer()) }
  }

  private refusedWith(answer: Answer): Refusal {
    const code = codeOf(answer)
    const wayForward = code ? advice[code] : 'Check HANOUT_S3_ENDPOINT'
    const answered = `answered ${answer.status} ${code ?? 'without an S3 error'}`
    return this.failure(wayForward ? `${answered}. ${wayForward}` : answered)
  }

  /** Visitors read the message, so only its cause names the place. */
  private failure(what: string): Refusal {
    const { endpoint, bucket } = this.settings
    const refusal = new Refusal('photos-unreachable', 'The photo storage is out of reach. Try again later')
    return Object.assign(refusal, { cause: new Error(`S3: the bucket ${bucket} at ${endpoint} ${what}`) })
  }
}
