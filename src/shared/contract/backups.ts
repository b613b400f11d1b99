import { z } from 'zod'
import { backupKinds, backupProblems, dailyBackupsKept } from '../backups'
import { count, text } from './common'

export const backupPlanEdit = z.strictObject({
  folder: text('Folder', { max: 1000 })
    .nullable()
    .optional()
    .describe("A full path on the shop's computer. Null for the usual one, inside the shop's folder."),
  keep: count('Keep', dailyBackupsKept.min, dailyBackupsKept.max)
    .optional()
    .describe('How many daily backups stay.'),
})
export type BackupPlanEdit = z.infer<typeof backupPlanEdit>

const backupFile = z.object({
  name: z.string(),
  kind: z.enum(backupKinds),
  createdAt: z.string(),
  bytes: z.number(),
})
export type BackupFile = z.infer<typeof backupFile>

export const backupsOverview = z.object({
  folder: z.string(),
  isUsualFolder: z.boolean(),
  isOnShopDisk: z.boolean().describe('One failed disk would take the shop and its backups.'),
  keep: z.number(),
  files: z.array(backupFile).describe('The latest first.'),
  lastGoodAt: z.string().nullable(),
  isOverdue: z.boolean(),
  progress: z.number().nullable().describe('From 0 to 1, while this server is making one.'),
  failure: z
    .object({ problem: z.enum(backupProblems), message: z.string() })
    .nullable()
    .describe("Of this server's last attempt."),
  missingPictures: z
    .number()
    .describe('How many were lost or damaged before the last backup, which lacks them.'),
})
export type BackupsOverview = z.infer<typeof backupsOverview>
