/** Times an import as the office makes it, through HTTP: the upload, the dry run and the run, to the end of indexing. */
import assert from 'node:assert/strict'
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { setTimeout } from 'node:timers/promises'
import type { AxiosInstance } from 'axios'
import type { WireProduct } from '@shared/contract/catalog'
import type { WireList } from '@shared/contract/common'
import type { ImportState } from '@shared/contract/imports'
import { openShop } from '@server/shop'
import { peerCatalogue } from './peer'
import { serveDemo, signIn } from './shop'

export interface ServedImportTimes {
  /** Includes the start of the import's thread. */
  uploadAndDryRunMs: number
  runMs: number
  ms: number
}

const pollMs = 20

async function finishStep(http: AxiosInstance, id: string, step: string, body: object): Promise<ImportState> {
  let answer = await http.post<{ data: ImportState }>(`/imports/${id}/${step}`, body)
  while (answer.data.data.progress) {
    await setTimeout(pollMs)
    answer = await http.get(`/imports/${id}`)
  }
  assert.equal(answer.data.data.stopped, undefined)
  return answer.data.data
}

async function timeSteps(http: AxiosInstance, rows: number): Promise<ServedImportTimes> {
  const form = new FormData()
  form.set('file', new Blob([peerCatalogue(rows)]), 'products.csv')

  const start = performance.now()
  const { id } = (await http.post<{ data: ImportState }>('/imports', form)).data.data
  const { dryRun } = await finishStep(http, id, 'check', {})
  const checked = performance.now()
  await finishStep(http, id, 'run', { plan: dryRun?.plan })
  const end = performance.now()

  const found = await http.get<WireList<WireProduct>>('/products?keyword=sku&limit=1')
  assert.equal(found.data.total, rows)
  return { uploadAndDryRunMs: checked - start, runMs: end - checked, ms: end - start }
}

/** Into an empty shop, whose server has just started. */
export async function timeServedImport(rows: number): Promise<ServedImportTimes> {
  const dataDir = mkdtempSync(join(tmpdir(), 'hanout-bench-'))
  await (await openShop({ dataDir })).close()
  const shop = await serveDemo(dataDir, 0)
  try {
    return await timeSteps(await signIn(shop), rows)
  } finally {
    await shop.stop()
    rmSync(dataDir, { recursive: true })
  }
}
