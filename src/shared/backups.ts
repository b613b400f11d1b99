/** What the server, the desktop app and the office all say of backups. */

export const backupExtension = 'hanout'

export const backupKinds = ['daily', 'manual', 'before-update'] as const
export type BackupKind = (typeof backupKinds)[number]

/** A weekend with the computer off is no reason to warn. */
export const backupOverdueDays = 3

export const dailyBackupsKept = { min: 1, usual: 7, max: 365 }

/** Why a backup or a restore was refused. Each has its own way forward. */
export const backupProblems = [
  'folder-missing',
  'folder-unwritable',
  'folder-inside',
  'no-space',
  'damaged-shop',
  'not-a-backup',
  'damaged-file',
  'newer',
  'in-use',
  'other',
] as const
export type BackupProblem = (typeof backupProblems)[number]

/** Screens word it by `problem`; `message` is the technical cause, in English. */
export interface BackupFailure {
  problem: BackupProblem
  message: string
}

/** What lets a person tell one backup from another. */
export interface BackupSummary {
  shopName: string
  createdAt: string
  products: number
  orders: number
  pictures: number
}

export interface Restored extends BackupSummary {
  /** Where the data that was replaced now lies, if there was any. */
  setAsideIn?: string
}

export type RestoreOutcome = { ok: true; backup: Restored } | ({ ok: false } & BackupFailure)

/** A file that is about to be restored on this computer, or why it cannot be. */
export type ChosenBackup = RestoreOutcome & { fileName: string; replacesShop: boolean; isShared: boolean }
