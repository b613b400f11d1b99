import pg from 'pg'
import type { StorageFault } from '@shared/storage-faults'
import { messageOf, redact } from '../../redact'
import { Refusal } from '../../refusal'
import { DatabaseError } from '../../storage-failures'

const lockTimedOut = '55P03'
const beyondALimit = '54000'

/** By the start of PostgreSQL's error code. */
const faults: Record<string, StorageFault> = {
  // A broken connection, a shutdown or a start in progress, no connection to spare.
  '08': 'database-unreachable',
  '57P': 'database-unreachable',
  '53300': 'database-unreachable',
  // The server has become a standby, or has ended a transaction that stood still.
  '25006': 'database-unreachable',
  '25P03': 'database-unreachable',
  '53100': 'disk-full',
  '58030': 'disk-failed',
  XX001: 'damaged',
  XX002: 'damaged',
}

function passwordsIn(url: string): string[] {
  const { password, searchParams } = new URL(url)
  return [password, decodeURIComponent(password), ...searchParams.getAll('password')]
}

/** A host with several addresses fails with an empty message, and an error for each. */
const reasonOf = (error: unknown): string =>
  error instanceof AggregateError ? error.errors.map(messageOf).join(', ') : messageOf(error)

/** The driver's own errors are not fit for a log: they carry the values of the row, and at times the connection. */
export function asDatabaseError(error: unknown, url: string): Error {
  const reason = redact(reasonOf(error), passwordsIn(url))
  if (!(error instanceof pg.DatabaseError)) return new DatabaseError(reason, 'database-unreachable')
  const { code = '' } = error
  if (code === lockTimedOut) return new Refusal('busy', 'Another program keeps the database locked')
  // Text within our limits gets there only if it is made of signs that each fold into many letters.
  if (code === beyondALimit) return new Refusal('invalid', 'A text is too long for the database to index')
  const [, fault] = Object.entries(faults).find(([start]) => code.startsWith(start)) ?? []
  return new DatabaseError(`${reason} (${code})`, fault)
}
