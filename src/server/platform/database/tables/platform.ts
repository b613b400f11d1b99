import type { Generated } from 'kysely'
import type { InvoiceKind } from '@shared/invoices'
import type { SecretName } from '@shared/settings'
import type { Json } from './columns'

/** Mail that has not gone yet. */
interface MailTable {
  seq: Generated<number>
  recipient: string
  subject: string
  text: string
  html: string
  attempts: number
  lastError: string | null
  dueAt: string
  expiresAt: string
}

export interface PlatformTables {
  schemaVersions: { version: number }
  settings: { key: string; value: Json }
  secrets: { name: SecretName; value: string }
  mails: MailTable
  counters: { name: 'order' | 'activity' | InvoiceKind; value: number }
  pictures: { name: string; uploadedAt: string }
  pictureSources: { address: string; picture: string }
  idempotencyKeys: { userId: string; key: string; fingerprint: string; answer: Json; createdAt: string }
}
