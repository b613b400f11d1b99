import { buffer } from 'node:stream/consumers'
import { fromBufferPromise } from 'yauzl'

async function unzipped(bytes: Buffer) {
  const zip = await fromBufferPromise(bytes)
  const parts: Buffer[] = []
  for await (const entry of zip.eachEntry()) parts.push(await buffer(await zip.openReadStreamPromise(entry)))
  return Buffer.concat(parts).toString()
}

/** Of a stream of events, what has come by the time that its backlog has been told. */
async function backlogOf(response: Response, lastActivity: string) {
  let text = ''
  for await (const chunk of response.body) {
    text += Buffer.from(chunk).toString()
    if (text.includes(lastActivity)) break
  }
  return text
}

/** An answer's body as text to search: a workbook unpacked, and events up to the one that names `lastActivity`. */
export async function textOf(response: Response, lastActivity = 'ready') {
  const type = response.headers.get('content-type') ?? ''
  if (!response.body) return ''
  if (type.includes('event-stream')) return backlogOf(response, lastActivity)
  const bytes = Buffer.from(await response.arrayBuffer())
  return type.includes('spreadsheetml') ? unzipped(bytes) : bytes.toString()
}

/** Calls any address of the shop with a client's token, and follows no redirect. */
export const ask = (
  { url, token },
  method: string,
  path: string,
  { json, headers }: { json?: object; headers?: object } = {},
) =>
  fetch(url + path, {
    method,
    redirect: 'manual',
    body: json && JSON.stringify(json),
    headers: {
      ...(json && { 'content-type': 'application/json' }),
      ...(token && { authorization: `Bearer ${token}` }),
      ...headers,
    },
  })
