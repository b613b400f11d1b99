/** The entry of the worker threads, in which long jobs run while the server goes on answering. */
import { webcrypto } from 'node:crypto'
import { takeJobs } from './platform/threads/take-jobs'

// Ids need it, and a thread of Node 18, which the build targets, lacks it.
globalThis.crypto ??= webcrypto as Crypto

/** Each is `(input, context: JobContext) => Promise<result>`, and is loaded when first asked for. */
const jobs = {
  backUpToFolder: async () => (await import('./backups/jobs')).backUpToFolder,
  changeInBulk: async () => (await import('./activity/bulk-change')).changeInBulk,
  exportToFile: async () => (await import('./export/job')).exportToFile,
  importProducts: async () => (await import('./import/import-products')).importProducts,
  previewAction: async () => (await import('./catalog/bulk/actions')).previewAction,
  writeWorkbook: async () => (await import('./workbook/workbook')).writeWorkbook,
}

export type Jobs = typeof jobs

takeJobs(jobs)
