import type { ImportOptions } from '@shared/contract/imports'
import { isStoppedByErrors } from '@shared/dry-runs'
import type { User } from '@shared/models'
import { lastActivitySeq } from '../activity/last-seq'
import { storageFaultOf } from '../platform/storage-failures'
import { catchUpSearch, rowsPerTurn } from '../platform/database/bulk-load'
import type { JobContext } from '../platform/threads/job'
import { type BadRows, badRowsOf } from './bad-rows'
import type { ProductFile } from './file/product-file'
import { readProductFile } from './file/read-product-file'
import type { WantedPictures } from './pictures/sources'
import { type Plan, planImport } from './plan/plan'
import { type Preview, previewOf } from './plan/preview'
import { writePlan } from './write/write-plan'

export interface ImportOrder {
  fileName: string
  bytes: Uint8Array
  options: ImportOptions
  /** Names the upload, so that its run can take up where its dry run left off. */
  uploadId?: string
  /** Absent for a dry run. */
  run?: {
    actor: User | null
    batch: string
    skipBadRows?: boolean
    /** The digest of the dry run that was agreed to. */
    plan?: string
  }
}

export interface ImportResult extends Preview {
  /** Only `imported` can have changed the shop. With `shop-changed`, the preview is of the shop as it is now. */
  ending: 'checked' | 'imported' | 'bad-rows' | 'shop-changed'
  activityId?: string
  badRows: BadRows
  pictures: WantedPictures[]
}

const attemptsMax = 3

interface Checked {
  file: ProductFile
  plan: Plan
  preview: Preview
}

/** Kept until this thread's next import, or its end. */
let lastDryRun: (Checked & { key: string }) | undefined

const keyOf = ({ uploadId, options }: ImportOrder): string => JSON.stringify([uploadId, options])

/** Plans the import, reusing as much of an earlier check as still holds. */
async function check(
  { bytes, options }: ImportOrder,
  { shop, report }: JobContext,
  earlier?: Checked,
): Promise<Checked> {
  const db = shop.database.read
  if (earlier?.plan.seenSeq === (await lastActivitySeq(db))) return earlier

  const { clearEmpty, language = 'en', ...reading } = options
  const onProgress = (fraction: number): void => report('reading', fraction)
  const file = earlier?.file ?? (await readProductFile(bytes, { ...reading, language, onProgress }))
  const plan = await planImport(db, file.products, {
    clearEmpty,
    report: (fraction) => report('checking', fraction),
  })
  return { file, plan, preview: previewOf(file, plan, language) }
}

/** The one engine behind the import screen and `hanout import`. */
export async function importProducts(order: ImportOrder, context: JobContext): Promise<ImportResult> {
  const { fileName, uploadId, run } = order
  const { shop, report } = context
  let checked: Checked | undefined = run && lastDryRun?.key === keyOf(order) ? lastDryRun : undefined
  lastDryRun = undefined
  let agreed = run?.plan
  report('reading', 0)

  // An edit that gets in between planning and writing calls for a new plan, which has to come out the same.
  for (let attempt = 1; ; attempt++) {
    checked = await check(order, context, checked)
    const { file, plan, preview } = checked
    const result = { ...preview, badRows: badRowsOf(file, preview.errors), pictures: [] }
    if (!run) {
      if (uploadId) lastDryRun = { ...checked, key: keyOf(order) }
      return { ...result, ending: 'checked' }
    }

    agreed ??= preview.dryRun.plan
    if (agreed !== preview.dryRun.plan || attempt > attemptsMax) return { ...result, ending: 'shop-changed' }
    if (isStoppedByErrors(preview.dryRun, run.skipBadRows)) return { ...result, ending: 'bad-rows' }

    const imported = { ...result, ending: 'imported', pictures: plan.pictures } as const
    if (plan.changes.length === 0) return imported
    const intent = { action: 'product.import', actor: run.actor, batch: run.batch, note: fileName }
    const leavesBacklog = plan.changes.length > rowsPerTurn
    const activityId = await writePlan(shop.database, plan, intent, report, { leavesBacklog })
    if (!activityId) continue
    // The import has been made, so this can no longer be cancelled, and reports no progress.
    await catchUpSearch(shop.database, 'products').catch((error: unknown) => {
      // Nor may a full disk make it look failed. The server indexes the rest once there is room.
      if (!storageFaultOf(error)) throw error
    })
    return { ...imported, activityId }
  }
}
