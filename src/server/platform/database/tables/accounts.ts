import type { Generated } from 'kysely'
import type { Role } from '@shared/roles'
import type { Listed } from './columns'

interface UserTable extends Listed {
  name: string
  nameKey: string
  email: string
  phone: string | null
  role: Role
  /** Null for someone who cannot sign in. */
  passwordHash: string | null
}

interface RecoveryTable {
  seq: Generated<number>
  userId: string
  step: 'sent' | 'checked' | 'over'
  /** Of the code, and then of the ticket. */
  secretHash: string
  /** The network address of the last step. */
  address: string
  guesses: number
  createdAt: string
  expiresAt: string
}

export interface AccountTables {
  users: UserTable
  sessions: { tokenHash: string; userId: string; createdAt: string; expiresAt: string }
  recoveries: RecoveryTable
}
