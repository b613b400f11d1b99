import { once } from 'node:events'
import { createServer } from 'node:http'
import { expect, onTestFinished, test } from 'vitest'
import { limits } from '@shared/limits'
import { download } from '@server/import/pictures/download'
import { importFile, upload } from '../support/import-steps'
import { eventually, plainImage, startShop } from './fixtures'

/** A picture host on loopback, which notes what it is asked for. */
async function startHost() {
  const asked = []
  let connections = 0
  const server = createServer(async ({ url }, response) => {
    asked.push(url)
    const [, name, target] = /^\/(\w+)(?:\?(.*))?/.exec(url)
    if (name === 'moved') response.writeHead(302, { location: decodeURIComponent(target) }).end()
    else if (name === 'loop') response.writeHead(302, { location: url }).end()
    else if (name === 'missing') response.writeHead(404).end()
    else if (name === 'page') response.end('<html>Not a picture</html>')
    else if (name === 'huge') response.end(Buffer.alloc(limits.pictureBytesMax + 1))
    else if (name === 'endless') response.write('a start')
    else response.end(await plainImage(name, 40, 30).png().toBuffer())
  })
  server.on('connection', () => connections++)
  await once(server.listen(0, '127.0.0.1'), 'listening')
  onTestFinished(() => server.close().closeAllConnections())
  const { port } = server.address()
  return {
    url: `http://127.0.0.1:${port}`,
    byName: `http://localhost:${port}`,
    asked,
    connections: () => connections,
  }
}

const anywhere = { services: { mayDownloadFrom: () => true } }
const faultOf = (address, rules?) => download(address, rules).catch(({ fault }) => fault)
const pictureCounts = async (admin) =>
  (await admin.read('/products?sort=sku')).map(({ images }) => images.length)

test('pictures come only when asked for, once, and leave with the import', async () => {
  const { admin } = await startShop(anywhere)
  const { url, asked } = await startHost()
  await admin.addProduct({ sku: 'A' })
  const file = [
    'sku,title,price,images',
    `A,,,${url}/red.png`,
    `B,Bowl,20,"${url}/red.png, ${url}/moved?/blue.png"`,
    `C,Cup,20,"${url}/missing.png, ${url}/page.png"`,
  ].join('\n')

  const plain = await importFile(admin, file)
  expect([plain.dryRun.pictures, asked]).toEqual([5, []])
  await admin.create(`/activity/${plain.outcome.activity}/undo`)

  const job = await importFile(admin, file, { fetchPictures: true })
  expect(job.outcome.pictures).toEqual({ added: 3, failed: 2 })
  expect(await job.lines('pictureFailures')).toMatchObject([
    { row: 4, column: 'images', message: `${url}/missing.png answered 404.` },
    { row: 4, code: 'not-a-picture' },
  ])
  expect(await pictureCounts(admin)).toEqual([1, 2, 0])
  expect(asked.splice(0).filter((path) => path === '/red.png')).toHaveLength(1)

  expect((await importFile(admin, file, { fetchPictures: true })).outcome.activity).toBeNull()
  expect(new Set(asked)).toEqual(new Set(['/missing.png', '/page.png']))

  await admin.create(`/activity/${job.outcome.activity}/undo`)
  expect(await pictureCounts(admin)).toEqual([0])
})

test('a product in conflict keeps its pictures when the rest of the import is undone, or of its redo', async () => {
  const { admin } = await startShop(anywhere)
  const { url } = await startHost()
  const file = `sku,title,price,images\nB,Bowl,20,${url}/red.png\nC,Cup,20,${url}/blue.png`
  const { outcome } = await importFile(admin, file, { fetchPictures: true })
  const [bowl] = await admin.read('/products?sort=sku')
  const undo = (id, body?) => admin.post(`/activity/${id}/undo`, body)

  async function undoAroundAnEdit(id) {
    const edit = await admin.put(`/products/${bowl._id}`, { price: 25 })
    expect((await undo(id)).body.details).toEqual({ blocked: 1, rest: 1 })
    await undo(id, { skipConflicts: true })
    expect(await pictureCounts(admin)).toEqual([1])
    await undo(edit.activity)
    const undone = await undo(id)
    expect(await pictureCounts(admin)).toEqual([])
    const redone = await undo(undone.activity)
    expect(await pictureCounts(admin)).toEqual([1, 1])
    return redone.activity
  }
  await undoAroundAnEdit(await undoAroundAnEdit(outcome.activity))
})

test('stopping the downloads keeps the products', async () => {
  const { admin } = await startShop(anywhere)
  const { url, asked } = await startHost()
  const job = await upload(admin, `title,price,images\nBowl,20,${url}/endless.png`)
  const { dryRun } = await job.check()
  await admin.create(`${job.path}/run`, { plan: dryRun.plan, fetchPictures: true })
  await eventually(() => asked).toHaveLength(1)
  expect(await admin.create(`${job.path}/cancel`)).toMatchObject({
    stopped: { code: 'cancelled' },
    outcome: { pictures: { added: 0, failed: 0 } },
  })
  expect(await pictureCounts(admin)).toEqual([0])
})

test('a shop never connects to its own computer, by number or by name', async () => {
  const { admin } = await startShop()
  const { url, byName, connections } = await startHost()
  const file = `title,price,images\nBowl,20,"${url}/red.png, ${byName}/red.png"`
  const job = await importFile(admin, file, { fetchPictures: true })
  expect((await job.lines('pictureFailures')).map(({ code }) => code)).toEqual(['not-public', 'not-public'])
  expect(connections()).toBe(0)
})

test('each redirect is judged again', async () => {
  const [first, second] = [await startHost(), await startHost()]
  for (const target of [second.url, second.byName]) {
    const isAllowed = () => first.asked.length === 0
    expect(await faultOf(`${first.url}/moved?${target}/red.png`, { isAllowed })).toBe('not-public')
    expect(first.asked.splice(0)).toHaveLength(1)
  }
  expect(second.connections()).toBe(0)
})

test('a download has limits', async () => {
  const { url, byName } = await startHost()
  const rules = { isAllowed: () => true }
  expect(await faultOf(`${byName}/red`, rules)).toBeInstanceOf(Buffer)
  expect(await faultOf(`${url}/huge`, rules)).toBe('too-large')
  expect(await faultOf(`${url}/endless`, { ...rules, patienceMs: 50 })).toBe('too-slow')
  expect(await faultOf(`${url}/loop`, rules)).toBe('status')
  expect(await faultOf(`${url}/moved?data:,text`, rules)).toBe('bad-address')
})
