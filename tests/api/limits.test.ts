/**
 * That a refusal is quick and memory stays flat is shown without a clock: the request is left unfinished, so an
 * answer can only come from a server that did not wait for the rest, and never held it.
 */
import { once } from 'node:events'
import { request } from 'node:http'
import { json } from 'node:stream/consumers'
import { crc32 } from 'node:zlib'
import { expect, onTestFinished, test, vi } from 'vitest'
import { ImportSessions } from '@server/import/sessions'
import { limits } from '@shared/limits'
import { cellsOf, workbookOf } from '../support/sheet-fixtures'
import { eventually, firstError, formOf, pictureOf, plainImage, startShop } from './fixtures'

const megabyte = 1024 * 1024
const asJson = { 'content-type': 'application/json' }
const asForm = { 'content-type': 'multipart/form-data; boundary=b' }
const filePart = (field: string) =>
  `--b\r\nContent-Disposition: form-data; name="${field}"; filename="huge.bin"\r\n\r\n`

/** Sends the start of a request, and never its end. */
function begin(client, path: string, headers: object, ...chunks: (string | Buffer)[]) {
  const sending = request(`${client.url}/api/v1${path}`, {
    method: 'POST',
    headers: { ...headers, ...(client.token && { authorization: `Bearer ${client.token}` }) },
  })
  onTestFinished(() => void sending.destroy())
  sending.on('error', () => {}).flushHeaders()
  for (const chunk of chunks) sending.write(chunk)
  const answer = new Promise((resolve) => sending.on('response', resolve)).then(
    async (response) => `${response.statusCode} ${(await json(response)).message}`,
  )
  return { sending, answer }
}

test('a body past its limit is refused before it has been sent', async () => {
  const { admin, visitor } = await startShop()
  const shopper = await visitor.signUp()
  const declared = { ...asJson, 'content-length': 1024 * megabyte }
  const small = '413 The body is larger than 0.25 MB'
  expect(await begin(admin, '/products', declared).answer).toBe('413 The body is larger than 5 MB')
  expect(await begin(shopper, '/cart', declared).answer).toBe(small)
  expect(await begin(visitor, '/no-such-route', declared).answer).toBe(small)
  expect(await begin(visitor, '/products', declared).answer).toMatch(/^401/)

  const oneTooMany = ' '.repeat(limits.body.publicBytesMax + 1)
  expect(await begin(visitor, '/auth/login', asJson, oneTooMany).answer).toBe(small)
  const field = `--b\r\nContent-Disposition: form-data; name="a"\r\n\r\n${'a'.repeat(30_000)}\r\n`
  expect(await begin(visitor, '/auth/login', asForm, field.repeat(10)).answer).toBe(small)

  const wide = await admin.post('/products/bulk', { changes: Array(limits.body.valuesMax).fill(0) })
  expect(wide.body.message).toBe('The body holds more than 500000 values')
})

test('a file past its limit is refused at once, and the next one is taken', async () => {
  const { admin } = await startShop()
  const declared = { ...asForm, 'content-length': 1024 * megabyte }
  expect(await begin(admin, '/imports', declared, filePart('file'), 'sku,price\r\nA1,5').answer).toBe(
    '413 "huge.bin" is larger than 200 MB',
  )
  const endless = begin(
    admin,
    '/pictures',
    asForm,
    filePart('image'),
    Buffer.alloc(limits.pictureBytesMax + 100),
  )
  expect(await endless.answer).toBe('413 "huge.bin" is larger than 25 MB')

  const upload = (image: File) => admin.post('/pictures', formOf({ image }))
  const picture = await pictureOf('teal')
  const ofSize = (bytes: number) => new File([picture, new Uint8Array(bytes - picture.size)], 'padded.png')
  expect((await upload(ofSize(limits.pictureBytesMax + 1))).status).toBe(413)
  expect((await upload(ofSize(limits.pictureBytesMax))).status).toBe(201)
})

test('a picture is refused by the pixels that its header claims, which are never drawn', async () => {
  const { admin } = await startShop()
  const png = await plainImage('teal', 8, 8).png().toBuffer()
  png.writeUInt32BE(20_000, 16)
  png.writeUInt32BE(20_000, 20)
  png.writeUInt32BE(crc32(png.subarray(12, 29)), 29)
  const { body } = await admin.post('/pictures', formOf({ image: new File([png], 'vast.png') }))
  expect(body.message).toMatch(/"vast.png" has more than 210 megapixels/)
})

test('uploads on their way share a fixed room, which a broken one gives back', async () => {
  const { admin } = await startShop()
  const quarter = { ...asForm, 'content-length': limits.uploads.bytesMax / 4 }
  const stalled = [1, 2, 3, 4, 5].map(() =>
    begin(admin, '/imports', quarter, filePart('file'), 'sku,price\r\n'),
  )
  const upload = async () =>
    (await admin.post('/imports', formOf({ file: new File(['sku'], 'a.csv') }))).status
  expect(await Promise.race(stalled.map(({ answer }) => answer))).toMatch(/^503 Too many files/)
  expect(await upload()).toBe(503)
  expect((await admin.get('/products')).status).toBe(200)
  for (const { sending } of stalled) sending.destroy()
  await eventually(upload).toBe(201)
})

test('an upload that has gone silent is dropped', async () => {
  const { admin } = await startShop()
  const patience = vi.spyOn(limits.uploads, 'silenceSeconds', 'get').mockReturnValue(0.05)
  onTestFinished(() => patience.mockRestore())
  const { sending } = begin(admin, '/imports', asForm, filePart('file'), 'sku,price\r\n')
  expect((await once(sending, 'error'))[0].code).toBe('ECONNRESET')
})

test("waiting imports make room from their owner's oldest, never from a colleague's", async () => {
  const { shop } = await startShop()
  const sessions = new ImportSessions(shop, console)
  onTestFinished(() => sessions.close())
  const file = { fileName: 'large.csv', bytes: new Uint8Array(limits.sheet.bytesMax) }
  const [amal, badr, driss] = ['a', 'b', 'd'].map((id) => ({ id }))
  const [oldest, colleagues, newer] = [amal, badr, amal].map((owner) => sessions.add(owner, file).state.id)

  expect(() => sessions.add(driss, file)).toThrow('Too many imports are under way')
  sessions.add(amal, file)
  expect(() => sessions.get(amal, oldest)).toThrow('There is no import')
  expect([sessions.get(amal, newer), sessions.get(badr, colleagues)]).toHaveLength(2)
})

test('a small sheet cannot unfold into a large one', async () => {
  const { cellsMax, cellLengthMax } = limits.sheet
  const row = `${'a,'.repeat(2)}${','.repeat(15_000)}\n`
  const packed = (rows: string) => workbookOf({ Sheet: [['sku,price,title']] }, rows)
  const cell = '<c t="str"><v>A1,5,Tagine</v></c>'
  const wide = [[...Array(999).fill(''), 'merged'], ...Array.from({ length: 31_000 }, (_, at) => [at])]
  const files = [
    ['too-many-columns', Buffer.from(`sku,price\nA1,5${','.repeat(5_000_000)}`)],
    ['too-many-cells', Buffer.from(`sku,price\n${row.repeat(cellsMax / 15_000)}`)],
    ['too-many-cells', await workbookOf({ Sheet: wide }, '<mergeCell ref="ALL1:ALL99999"/>')],
    ['too-long-cell', Buffer.from(`sku,title\nA1,${'a'.repeat(cellLengthMax + 1)}`)],
    ['too-long-cell', await workbookOf({ Sheet: [['a'.repeat(cellLengthMax + 1)]] })],
    ['damaged', await packed(`<row r="4000000000">${cell}</row>`)],
    ['damaged', await packed('<a>'.repeat(200_000))],
  ]
  for (const [reason, file] of files)
    await expect(cellsOf(file), reason).rejects.toMatchObject({ details: { reason } })
})

test("a list's page, filters and address are bounded", async () => {
  const { admin, url } = await startShop()
  await admin.addProduct()
  const { max, valuesMax, lengthMax } = limits.filters
  const refusalOf = async (parts: string[]) => firstError(await admin.get(`/products?${parts.join('&')}`))[2]
  const many = (count: number, part: (at: number) => string) =>
    Array.from({ length: count }, (_, at) => part(at))

  expect((await admin.must('GET', '/products?limit=100000')).paginationResult.limit).toBe(500)
  expect(await refusalOf(many(max + 1, (at) => `f${at}=1`))).toBe('Give at most 40 filters')
  expect(await refusalOf(many(valuesMax + 1, (at) => `price=${at}`))).toBe('Give at most 500 filter values')
  expect(await refusalOf([`sku=${'a'.repeat(lengthMax + 1)}`])).toMatch(/at most 300 characters/)
  const numbered = many(valuesMax, (at) => `price[in][${at}]=${at}`)
  expect((await admin.must('GET', `/products?${numbered.join('&')}`)).total).toBe(1)
  expect((await fetch(`${url}/api/v1/products?${'a'.repeat(limits.headersBytesMax)}`)).status).toBe(431)
})

test('an account opens only so many event streams, and a closed one makes room', async () => {
  const { admin } = await startShop()
  async function follow({ url, token }) {
    const following = request(`${url}/api/v1/events`, { headers: { authorization: `Bearer ${token}` } }).end()
    onTestFinished(() => void following.destroy())
    return (await once(following, 'response'))[0].on('error', () => {})
  }
  const streams = await Promise.all(Array.from({ length: 52 }, () => follow(admin)))
  const open = streams.filter(({ statusCode }) => statusCode === 200)
  expect(open).toHaveLength(limits.eventStreams.perAccountMax)
  expect(streams.find(({ statusCode }) => statusCode === 429).headers['retry-after']).toBe('60')
  expect((await follow(await admin.addStaff('photo'))).statusCode).toBe(200)
  open[0].destroy()
  await eventually(async () => (await follow(admin)).statusCode).toBe(200)
})

/** The places in a schema where text or a list may be of any length. */
function unboundedIn(schema, place: string): string[] {
  if (typeof schema !== 'object') return []
  const isFixed = schema.enum || 'const' in schema || /^\^[^*+]*\$$/.test(schema.pattern ?? '')
  const types = [schema.type].flat()
  if (types.includes('string')) return schema.maxLength || isFixed ? [] : [place]
  const inner = [
    ...Object.entries(schema.properties ?? {}),
    ...[...(schema.anyOf ?? []), ...(schema.oneOf ?? []), ...(schema.allOf ?? [])].map((one) => ['', one]),
    ...[schema.items, schema.additionalProperties].map((one) => ['*', one]),
  ]
  const own = types.includes('array') && !schema.maxItems ? [place] : []
  return [...own, ...inner.flatMap(([name, one]) => unboundedIn(one, name ? `${place}.${name}` : place))]
}

test('every text and list in a request body has a limit of its own', async () => {
  const { visitor } = await startShop()
  const { paths } = await visitor.must('GET', '/openapi.json')
  const bodies = Object.entries(paths).flatMap(([path, methods]) =>
    Object.entries(methods).flatMap(([method, { requestBody }]) => {
      const schema = requestBody?.content['application/json']?.schema
      return schema ? [{ schema, place: `${method} ${path} ` }] : []
    }),
  )
  expect(bodies.length).toBeGreaterThan(50)
  expect(bodies.flatMap(({ schema, place }) => unboundedIn(schema, place))).toEqual([])
})
