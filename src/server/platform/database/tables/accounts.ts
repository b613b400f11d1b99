import type { Generated } from 'kysely'
import type { Role } from '@shared/roles'
import type { Flag, Listed } from './columns'

interface UserTable extends Listed {
  name: string
  nameKey: string
  email: string
  phone: string | null
  role: Role
  isActive: Generated<Flag>
  /** Kept for staff alone. */
  lastSeenAt: string | null
  /** Null for someone who cannot sign in. */
  passwordHash: string | null
}

interface SessionTable {
  tokenHash: string
  /** Names the session in lists, and opens nothing. */
  id: string
  userId: string
  /** These three tell of its last use, and are kept for staff alone. */
  userAgent: string | null
  address: string | null
  lastUsedAt: string | null
  createdAt: string
  expiresAt: string
}

interface RecoveryTable {
  seq: Generated<number>
  userId: string
  step: 'sent' | 'checked' | 'over'
  /** Of the code, and then of the ticket. */
  secretHash: string
  /** A hash of the device or address that may try a short code. Null for a long one, which anybody may. */
  asker: string | null
  /** The network address that showed the code, where that stands in for a ticket. */
  address: string
  guesses: number
  createdAt: string
  expiresAt: string
}

export interface AccountTables {
  users: UserTable
  sessions: SessionTable
  recoveries: RecoveryTable
  attempts: { key: string; expiresAt: string }
  knownSources: { userId: string; key: string; usedAt: string }
}
