/** The entry of the utility process that reads or restores one backup. Checking a database would freeze the windows. */
import type { Restored, RestoreOutcome } from '@shared/backups'
import { backupFailureOf } from '@server/backups/refusals'
import { describeBackup, restoreShop } from '@server/backups/restore'

export interface RestoreOrder {
  file: string
  /** Without it, the backup is only described. */
  dataDir?: string
}

export type RestoreMessage =
  { type: 'progress'; fraction: number } | { type: 'result'; result: RestoreOutcome }

const tell = (message: RestoreMessage): void => process.parentPort.postMessage(message)

function carryOut({ file, dataDir }: RestoreOrder): Promise<Restored> {
  if (dataDir === undefined) return describeBackup(file)
  let told = 0
  return restoreShop({ dataDir }, file, (fraction) => {
    if (fraction - told < 0.01) return
    told = fraction
    tell({ type: 'progress', fraction })
  })
}

// Main ends the process once it has the result. Exiting here could lose it.
process.parentPort.on('message', ({ data }) => {
  carryOut(data as RestoreOrder).then(
    (backup) => tell({ type: 'result', result: { ok: true, backup } }),
    (error: unknown) => tell({ type: 'result', result: { ok: false, ...backupFailureOf(error) } }),
  )
})
