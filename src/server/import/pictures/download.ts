import { lookup } from 'node:dns/promises'
import { Agent as HttpAgent } from 'node:http'
import { Agent as HttpsAgent } from 'node:https'
import { isIP } from 'node:net'
import axios, { isAxiosError } from 'axios'
import { limits } from '@shared/limits'
import { isPublicAddress } from './addresses'

export type DownloadFault = 'bad-address' | 'not-public' | 'unreachable' | 'status' | 'too-large' | 'too-slow'

export class DownloadFailed extends Error {
  constructor(
    readonly fault: DownloadFault,
    readonly status?: number,
  ) {
    super(`The download failed: ${fault}`)
  }
}

export interface DownloadRules {
  /** Judges each IP address just before it is connected to. */
  isAllowed?: (address: string) => boolean
  patienceMs?: number
  signal?: AbortSignal
}

const redirectsMax = 5

function request(url: URL, isAllowed: (address: string) => boolean, signal: AbortSignal) {
  if (!['http:', 'https:'].includes(url.protocol)) throw new DownloadFailed('bad-address')
  // A host given as a number is never looked up.
  const host = url.hostname.replace(/^\[|\]$/g, '')
  if (isIP(host) && !isAllowed(host)) throw new DownloadFailed('not-public')

  return axios.get<Buffer>(url.href, {
    adapter: 'http',
    responseType: 'arraybuffer',
    headers: { accept: 'image/*', 'user-agent': 'Hanout' },
    maxContentLength: limits.pictureBytesMax,
    validateStatus: null,
    signal,
    // A proxy, a redirect followed for us or a shared connection would each get round the check.
    proxy: false,
    maxRedirects: 0,
    httpAgent: new HttpAgent(),
    httpsAgent: new HttpsAgent(),
    // The connection uses this very answer, so the name cannot point elsewhere by then.
    async lookup(name: string) {
      const addresses = (await lookup(name, { all: true })).map(({ address }) => address)
      if (!addresses.every(isAllowed)) throw new DownloadFailed('not-public')
      return [addresses.map((address) => ({ address }))]
    },
  })
}

function faultOf(error: unknown): DownloadFailed {
  if (error instanceof DownloadFailed) return error
  if (!isAxiosError(error)) return new DownloadFailed('bad-address')
  if (error.cause instanceof DownloadFailed) return error.cause
  if (axios.isCancel(error)) return new DownloadFailed('too-slow')
  return new DownloadFailed(error.message.includes('maxContentLength') ? 'too-large' : 'unreachable')
}

/** The bytes at a public web address. The time limit covers the whole of it, redirects included. */
export async function download(
  address: string,
  {
    isAllowed = isPublicAddress,
    patienceMs = limits.pictureDownloadSeconds * 1000,
    signal,
  }: DownloadRules = {},
): Promise<Buffer> {
  signal?.throwIfAborted()
  const stop = new AbortController()
  const abort = (): void => stop.abort()
  const timer = setTimeout(abort, patienceMs)
  signal?.addEventListener('abort', abort)
  try {
    let url = new URL(address)
    for (let redirects = 0; ; redirects++) {
      const { status, headers, data } = await request(url, isAllowed, stop.signal)
      if (status === 200) return data
      const location: unknown = headers.location
      if (typeof location !== 'string' || redirects === redirectsMax)
        throw new DownloadFailed('status', status)
      url = new URL(location, url)
    }
  } catch (error) {
    signal?.throwIfAborted()
    throw faultOf(error)
  } finally {
    clearTimeout(timer)
    signal?.removeEventListener('abort', abort)
  }
}
