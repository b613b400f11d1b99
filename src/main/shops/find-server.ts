import { isAxiosError } from 'axios'
import { meta } from '@shared/contract/shop'
import type { ShopFailure, ShopResult } from '@shared/desktop/shops'
import { apiPrefix } from '@shared/transport'
import { directHttp } from '../proxy/http'
import { originsFor } from './server-address'

const timeoutMs = 8_000

/** Finds the Hanout server that a typed address means, with one harmless GET for each guess. */
export async function findServer(address: string): Promise<ShopResult<{ url: string }>> {
  let failure: ShopFailure = { ok: false, code: 'not-an-address', message: '' }
  for (const url of originsFor(address)) {
    const result = await askForMeta(url)
    // Plain HTTP is tried only where nothing speaks HTTPS, never to get around a bad certificate.
    if (result.ok || result.code !== 'unreachable') return result
    failure = result
  }
  return failure
}

async function askForMeta(url: string): Promise<ShopResult<{ url: string }>> {
  try {
    const { status, data } = await directHttp(url + apiPrefix).get<unknown>('/meta', {
      timeout: timeoutMs,
      validateStatus: () => true,
    })
    if (meta.safeParse(data).success) return { ok: true, url }
    return { ok: false, code: 'not-hanout', message: `${url}${apiPrefix}/meta: HTTP ${status}` }
  } catch (error) {
    if (!isAxiosError(error)) throw error
    const isCertificate = /CERT|SIGNATURE/.test(error.code ?? '')
    const message = `${url}: ${error.code ?? error.message}`
    return { ok: false, code: isCertificate ? 'bad-certificate' : 'unreachable', message }
  }
}
