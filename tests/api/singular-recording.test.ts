/** Holds the stand-in to a real server's recorded exchanges, one `{name, request, response}` a line. */
import { existsSync, readFileSync } from 'node:fs'
import { fileURLToPath } from 'node:url'
import { expect, test } from 'vitest'
import { password } from '../support/client'
import { singularStandIn } from '../support/singular-stand-in'

const recording =
  process.env.HANOUT_TEST_RECORDING ??
  fileURLToPath(new URL('../../../shared/recordings/singular.jsonl', import.meta.url))

const placesOrder = ({ method, path }) => method === 'POST' && path.includes('/orders')

/** The stand-in has the staff's and the catalogue's calls, and no shoppers' accounts or recorded files. */
function isCovered({ name, request }): boolean {
  const isLeftOut = /cart|wishlist|addresses|review|auth\/(?!login)|users(?!\/getMe)/.test(request.path)
  const needsOtherAccounts = /\bown|customer|^auth: token|login: manager|development/.test(name)
  return request.path.startsWith('/api') && !isLeftOut && !needsOtherAccounts && !placesOrder(request)
}

function send(url: string, { method, path, headers, form, body }) {
  if (!form) {
    const jsonHeaders = { ...headers, 'content-type': 'application/json' }
    return fetch(url + path, { method, headers: jsonHeaders, body: JSON.stringify(body) })
  }
  const data = new FormData()
  for (const [field, value] of form) {
    data.append(field, typeof value === 'string' ? value : new File(['x'], value.file, { type: value.type }))
  }
  return fetch(url + path, { method, headers, body: data })
}

/** What two servers can agree on, though their ids, dates and file names differ. */
const outline = (path: string, status: number, body, exits: boolean) => ({
  status,
  exits,
  envelope: body && Object.keys(body).sort(),
  // Shoppers place the orders, so the stand-in has only some of them.
  counts: path.includes('/orders') ? undefined : [body?.results, body?.paginationResult],
  picturePrefixes: body?.data?.image?.split('http').length,
  isCoverAbsolute: body?.data?.imageCover?.startsWith('http'),
})

test.runIf(existsSync(recording))('the stand-in answers as the recorded server did', async () => {
  await using server = await singularStandIn()
  const { shop } = server
  for (const user of shop.records.users) shop.sessions.set(`<${user.role}-token>`, user)

  const lines = readFileSync(recording, 'utf8').trim().split('\n')
  const exchanges = lines.map((line) => JSON.parse(line))
  const recordedPassword = exchanges.find(({ response }) => response.body?.token).request.body.password
  const ownIds = new Map<string, string>()
  const inOwnTerms = (request) =>
    JSON.parse(
      JSON.stringify(request)
        .replace(/[0-9a-f]{24}/g, (id) => ownIds.get(id) ?? id)
        .replace(recordedPassword, password),
    )

  let compared = 0
  for (const { name, request, response } of exchanges) {
    const createdId = request.method === 'POST' && response.status === 201 && response.body.data?._id
    // What shoppers did is put straight into the records.
    const [product] = shop.records.products
    if (createdId && placesOrder(request)) ownIds.set(createdId, shop.addOrder(product)._id)
    if (name.startsWith('review: delete the last')) product.ratingsAverage = 0
    if (!isCovered({ name, request })) continue

    const own = inOwnTerms(request)
    if (/as shopper|shopper on/.test(name)) own.headers = { authorization: 'Bearer <user-token>' }
    const answer = await send(server.url, own)
    const body = JSON.parse((await answer.text()) || 'null')
    const hasExited = shop.exits.splice(0).length > 0
    expect
      .soft(outline(request.path, answer.status, body, hasExited), name)
      .toEqual(outline(request.path, response.status, response.body, name.includes('exits')))
    compared += 1

    if (createdId) ownIds.set(createdId, body.data?._id)
    // These records were deleted again off the record.
    if (/text null|second price above|with cover only|an Arabic title/.test(name)) {
      shop.records[request.path.split('/')[3]].pop()
    }
  }
  expect(compared).toBeGreaterThan(100)
})
