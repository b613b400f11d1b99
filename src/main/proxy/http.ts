import type { AxiosInstance } from 'axios'
import type { Pin } from './pinned-agent'

/** Counted after decompression. A broken or hostile server must not fill this computer's memory. */
const answerBytesMax = 64 * 1024 * 1024

/** Talks to the address it is given and no other: neither a redirect nor a proxy can carry a token away. */
export async function directHttp(
  address: Promise<string> | string,
  pin: Pin | undefined,
  headers?: Record<string, string>,
): Promise<AxiosInstance> {
  // Loaded while a local shop starts, rather than before the window can open.
  const [{ default: axios }, baseURL] = await Promise.all([import('axios'), address])
  return axios.create({
    baseURL,
    headers,
    adapter: 'http',
    httpsAgent: pin && (await import('./pinned-agent')).agentFor(pin),
    allowAbsoluteUrls: false,
    maxRedirects: 0,
    proxy: false,
    maxContentLength: answerBytesMax,
  })
}
