/**
 * Words the errors of the database and the file system. Use it at the edges only: inside a transaction,
 * a refusal means a broken rule, after which the work may go on.
 */
import { constants } from 'node:os'
import { isStorageFault, type StorageFault } from '@shared/storage-faults'
import { sqliteCodeOf, sqliteCodes } from './database/error-codes'
import { Refusal } from './refusal'

// Visitors read these too, so they name no path.
const messages: Record<StorageFault, string> = {
  'disk-full': 'The disk is full. What was saved before is safe. Free some space, then try again',
  'read-only':
    'A folder or file is read-only. Let the account that runs Hanout read and write it, then try again',
  damaged:
    'The database is damaged. Restore the latest backup, in the desktop app or with `hanout restore`; the damaged data is kept aside',
  'database-unreachable': 'The database cannot be reached. Try again in a moment',
  'disk-failed':
    'The disk could not be read or written. Check that it is connected and sound, then try again',
}

const systemFaults: Record<string, StorageFault> = {
  ENOSPC: 'disk-full',
  EDQUOT: 'disk-full',
  EFBIG: 'disk-full',
  EROFS: 'read-only',
  EACCES: 'read-only',
  EPERM: 'read-only',
  EIO: 'disk-failed',
}

interface StorageError extends NodeJS.ErrnoException {
  systemErrno?: number
}

function sqliteFault(code: number, systemErrno?: number): StorageFault | undefined {
  switch (code) {
    case sqliteCodes.full:
      return 'disk-full'
    case sqliteCodes.perm:
    case sqliteCodes.readOnly:
      return 'read-only'
    case sqliteCodes.corrupt:
    case sqliteCodes.notADatabase:
      return 'damaged'
    case sqliteCodes.ioError:
    case sqliteCodes.cantOpen: {
      // To SQLite a quota or a limit on file size is just a failed write. The system's own code tells more.
      const [name = ''] = Object.entries(constants.errno).find(([, errno]) => errno === systemErrno) ?? []
      return systemFaults[name] ?? 'disk-failed'
    }
    default:
      return undefined
  }
}

/** An error of a database server, whose driver has already told what kind it is. */
export class DatabaseError extends Error {
  constructor(
    message: string,
    readonly fault?: StorageFault,
  ) {
    super(message)
  }
}

export function storageFaultOf(error: unknown): StorageFault | undefined {
  if (error instanceof Refusal) return isStorageFault(error.code) ? error.code : undefined
  if (error instanceof DatabaseError) return error.fault
  if (!(error instanceof Error)) return undefined
  const { systemErrno, code = '', cause } = error as StorageError
  const sqliteCode = sqliteCodeOf(error)
  if (sqliteCode !== undefined) return sqliteFault(sqliteCode, systemErrno)
  // A port that is not allowed is EACCES too.
  const isOfNetwork = 'address' in error
  return (isOfNetwork ? undefined : systemFaults[code]) ?? storageFaultOf(cause)
}

export const storageRefusal = (fault: StorageFault, cause: unknown): Refusal =>
  Object.assign(new Refusal(fault, messages[fault]), { cause })

export function asStorageRefusal(error: unknown): Refusal | undefined {
  const fault = storageFaultOf(error)
  if (!fault) return undefined
  return error instanceof Refusal ? error : storageRefusal(fault, error)
}

const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error))

/** One line for whoever runs the shop. A storage failure gets its way forward, then its technical cause. */
export function describeFailure(error: unknown): string {
  const refusal = error instanceof Refusal ? error : asStorageRefusal(error)
  if (!refusal || (refusal !== error && messageOf(error).includes(refusal.message))) return messageOf(error)
  return refusal.cause ? `${refusal.message} (${messageOf(refusal.cause)})` : refusal.message
}
