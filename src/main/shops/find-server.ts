import { isAxiosError, isCancel } from 'axios'
import { z } from 'zod'
import { meta } from '@shared/contract/shop'
import type { SavedServer, ShopFailure, ShopResult } from '@shared/desktop/shops'
import { apiPrefix } from '@shared/transport'
import { directHttp } from '../proxy/http'
import { isCertificateError } from '../proxy/pinned-agent'
import { fingerprintOf } from '../sharing/fingerprint'
import { originsFor } from './server-address'
import { sharedCertificateAt } from './shared-certificate'

type Finding = ShopResult<{ server: SavedServer }>

interface Search {
  /** The servers that have been connected to, with their pins. */
  saved?: SavedServer[]
  /** The fingerprint that the person has found to be the shop's. */
  fingerprint?: string
  timeoutMs?: number
}

const answerBytesMax = 5 * 1024 * 1024
const list = z.object({ paginationResult: z.object({}), data: z.array(z.unknown()) })

/** Finds the server that a typed address means, and what it is, with harmless GETs. */
export async function findServer(address: string, search: Search = {}): Promise<Finding> {
  let failure: ShopFailure = { ok: false, code: 'not-an-address', message: '' }
  for (const url of originsFor(address)) {
    const known = search.saved?.find((server) => server.url === url)
    const result = await findAt(url, known, search)
    if (result.ok || known?.certificate) return result
    // Plain HTTP is tried only where nothing speaks HTTPS, never to get around a bad certificate or a pin.
    if (result.code !== 'unreachable' && result.code !== 'timeout') return result
    failure = result
  }
  return failure
}

/** A shared shop's own certificate is taken only once the person has compared its fingerprint. */
async function findAt(url: string, known: SavedServer | undefined, search: Search): Promise<Finding> {
  const { timeoutMs = 8_000 } = search
  const trusting = (certificate?: string) =>
    identify(url, certificate, timeoutMs).catch((error: unknown) => failureOf(url, error))

  const result = await trusting(known?.certificate)
  if (result.ok || result.code !== 'bad-certificate') return result
  // A server that an authority has vouched for does not turn into a shared shop.
  if (known && !known.certificate) return result

  const shown = await sharedCertificateAt(url, timeoutMs)
  if (!shown) return result
  const fingerprint = fingerprintOf(shown)
  if (fingerprint === search.fingerprint) return trusting(shown.toString())
  const code = known ? 'other-certificate' : 'new-certificate'
  return { ok: false, code, message: '', toCompare: { url, fingerprint } }
}

async function identify(url: string, certificate: string | undefined, timeoutMs: number): Promise<Finding> {
  const http = await directHttp(url + apiPrefix, certificate === undefined ? undefined : { certificate })
  const ask = (path: string) =>
    http.get<unknown>(path, {
      signal: AbortSignal.timeout(timeoutMs),
      maxContentLength: answerBytesMax,
      validateStatus: () => true,
    })

  const { status, data } = await ask('/meta')
  const name = meta.safeParse(data).data?.shop.name
  if (name !== undefined) return { ok: true, server: { url, dialect: 'hanout', name, certificate } }

  const message = `${url}${apiPrefix}: HTTP ${status}`
  // Hanout answers `/brand` too, so one that has only stumbled must not be asked further.
  if (status >= 500 || status === 429) return { ok: false, code: 'error-page', message }

  const isList = async (path: string) => list.safeParse((await ask(path)).data).success
  if (await isList('/brand?limit=1')) return { ok: true, server: { url, dialect: 'singular', certificate } }
  if (await isList('/brands?limit=1')) return { ok: false, code: 'plural', message: '' }
  return { ok: false, code: 'not-a-shop', message }
}

function failureOf(url: string, error: unknown): ShopFailure {
  if (isCancel(error)) return { ok: false, code: 'timeout', message: url }
  if (!isAxiosError(error)) throw error
  const message = `${url}: ${error.code ?? error.message}`
  return { ok: false, code: isCertificateError(error.code) ? 'bad-certificate' : 'unreachable', message }
}
