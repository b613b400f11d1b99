import { createWriteStream } from 'node:fs'
import { pipeline } from 'node:stream/promises'
import type { JobContext } from '../platform/threads/job'
import { exportList, type ExportRequest } from './export-list'

export async function exportToFile(
  { path, ...request }: ExportRequest & { path: string },
  { shop, report }: JobContext,
): Promise<void> {
  const bytes = await exportList(shop.database.read, request, (fraction) => report('writing', fraction))
  await pipeline(bytes, createWriteStream(path))
}
