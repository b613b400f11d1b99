import { type BackupFailure, type BackupProblem, backupProblems } from '@shared/backups'
import { Refusal } from '../platform/refusal'
import { describeFailure, storageFaultOf } from '../platform/storage-failures'

export const backupRefusal = (problem: BackupProblem, message: string): Refusal =>
  new Refusal('backup-refused', message, { problem })

export const newerData = (what: string): Refusal =>
  backupRefusal('newer', `${what} by a newer Hanout. Update Hanout to open it; nothing was changed.`)

export const damagedFile = (file: string, reason: string): Refusal =>
  backupRefusal('damaged-file', `${file} is damaged or incomplete: ${reason}. Try another backup`)

function problemOf(error: unknown): BackupProblem {
  const fault = storageFaultOf(error)
  if (fault === 'disk-full') return 'no-space'
  if (fault === 'read-only') return 'folder-unwritable'
  if (fault === 'damaged') return 'damaged-shop'
  const named = error instanceof Refusal ? error.details?.problem : undefined
  return backupProblems.find((problem) => problem === named) ?? 'other'
}

export const backupFailureOf = (error: unknown): BackupFailure => ({
  problem: problemOf(error),
  message: describeFailure(error),
})
