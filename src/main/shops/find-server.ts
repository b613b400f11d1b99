import { isAxiosError, isCancel } from 'axios'
import { z } from 'zod'
import { meta } from '@shared/contract/shop'
import type { SavedServer, ShopFailure, ShopResult } from '@shared/desktop/shops'
import { apiPrefix } from '@shared/transport'
import { directHttp } from '../proxy/http'
import { originsFor } from './server-address'

type Finding = ShopResult<{ server: SavedServer }>

const answerBytesMax = 5 * 1024 * 1024
const list = z.object({ paginationResult: z.object({}), data: z.array(z.unknown()) })

/** Finds the server that a typed address means, and what it is, with harmless GETs. */
export async function findServer(address: string, timeoutMs = 8_000): Promise<Finding> {
  let failure: ShopFailure = { ok: false, code: 'not-an-address', message: '' }
  for (const url of originsFor(address)) {
    const result = await identify(url, timeoutMs).catch((error: unknown) => failureOf(url, error))
    // Plain HTTP is tried only where nothing speaks HTTPS, never to get around a bad certificate.
    if (result.ok || (result.code !== 'unreachable' && result.code !== 'timeout')) return result
    failure = result
  }
  return failure
}

async function identify(url: string, timeoutMs: number): Promise<Finding> {
  const http = await directHttp(url + apiPrefix)
  const ask = (path: string) =>
    http.get<unknown>(path, {
      signal: AbortSignal.timeout(timeoutMs),
      maxContentLength: answerBytesMax,
      validateStatus: () => true,
    })

  const { status, data } = await ask('/meta')
  const name = meta.safeParse(data).data?.shop.name
  if (name !== undefined) return { ok: true, server: { url, dialect: 'hanout', name } }

  const message = `${url}${apiPrefix}: HTTP ${status}`
  // Hanout answers `/brand` too, so one that has only stumbled must not be asked further.
  if (status >= 500 || status === 429) return { ok: false, code: 'error-page', message }

  const isList = async (path: string) => list.safeParse((await ask(path)).data).success
  if (await isList('/brand?limit=1')) return { ok: true, server: { url, dialect: 'singular' } }
  if (await isList('/brands?limit=1')) return { ok: false, code: 'plural', message: '' }
  return { ok: false, code: 'not-a-shop', message }
}

function failureOf(url: string, error: unknown): ShopFailure {
  if (isCancel(error)) return { ok: false, code: 'timeout', message: url }
  if (!isAxiosError(error)) throw error
  const isCertificate = /CERT|SIGNATURE/.test(error.code ?? '')
  const message = `${url}: ${error.code ?? error.message}`
  return { ok: false, code: isCertificate ? 'bad-certificate' : 'unreachable', message }
}
