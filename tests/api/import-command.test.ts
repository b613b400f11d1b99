import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { hanout } from '../support/served-shop'
import { startShop } from './fixtures'

async function shopWithFile(content: string) {
  const { admin, dataDir } = await startShop()
  const path = join(dataDir, 'products.csv')
  writeFileSync(path, content)
  const run = (...flags: string[]) => hanout(['import', path, '--data', dataDir, ...flags])
  return { admin, dataDir, run }
}

test('import works beside a running server, after a dry run that changes nothing', async () => {
  const { admin, run } = await shopWithFile('sku;Chose;price\nA;;1,800\nB;Théière;20')
  await admin.addProduct({ sku: 'A' })
  const flags = ['--map', 'chose=title', '--decimal-mark', '.']

  const dry = run('--dry-run', ...flags)
  expect(dry.stdout).toContain('Row 2: update "Tagine"\n  price: 100 -> 1800\nRow 3: create "Théière"')
  expect(await admin.read('/products')).toHaveLength(1)

  const { status, stdout } = run('--json', ...flags)
  expect([status, JSON.parse(stdout)]).toEqual([
    0,
    { created: 1, updated: 1, unchanged: 0, errors: [], warnings: [] },
  ])
  expect(await admin.read('/products?keyword=theiere')).toMatchObject([{ sku: 'B', price: 20 }])

  await admin.create(`/activity/${(await admin.read('/activity'))[0]._id}/undo`)
  expect(await admin.read('/products')).toMatchObject([{ sku: 'A', price: 100 }])
})

test('import fails on a bad row or file with one line, and still prints its JSON', async () => {
  const { admin, dataDir, run } = await shopWithFile('sku,title,price\nA,Lamp,\nB,Bowl,20')
  const errors = [
    { row: 2, column: 'price', message: 'No product matches this row, and a new one needs a price.' },
  ]

  const stopped = run('--json')
  expect([stopped.status, JSON.parse(stopped.stdout)]).toEqual([
    1,
    { created: 0, updated: 0, unchanged: 0, errors, warnings: [] },
  ])
  expect(stopped.stderr).toBe(
    'error: Nothing was imported: 1 row has errors. Mend them, or pass --skip-bad-rows\n',
  )
  expect(await admin.read('/products')).toEqual([])

  const skipped = run('--json', '--skip-bad-rows')
  expect([skipped.status, JSON.parse(skipped.stdout)]).toMatchObject([0, { created: 1, errors }])

  const missing = hanout(['import', 'missing.csv', '--json', '--data', dataDir])
  expect([missing.status, JSON.parse(missing.stdout).errors]).toEqual([
    1,
    [{ row: 0, column: '', message: 'Cannot read missing.csv: there is no such file' }],
  ])
})
