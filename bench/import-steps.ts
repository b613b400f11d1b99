import assert from 'node:assert/strict'
import type { ImportState } from '@shared/contract/imports'
import { progressEveryMs } from '@shared/dry-runs'
import type { Client } from './client'

async function finishStep(admin: Client, id: string, step: string, body: object): Promise<ImportState> {
  let answer = await admin.post<{ data: ImportState }>(`/imports/${id}/${step}`, body)
  while (answer.data.progress) answer = await admin.get(`/imports/${id}?wait=${progressEveryMs}`)
  assert.equal(answer.data.stopped, undefined)
  return answer.data
}

/** Imports as the office does: the upload, the dry run and the run, to the end of indexing. Gives the rows created. */
export async function importCsv(admin: Client, csv: string): Promise<number | undefined> {
  const form = new FormData()
  form.set('file', new Blob([csv]), 'products.csv')
  const { id } = (await admin.post<{ data: ImportState }>('/imports', form)).data
  const { dryRun } = await finishStep(admin, id, 'check', {})
  return (await finishStep(admin, id, 'run', { plan: dryRun?.plan })).dryRun?.created
}
