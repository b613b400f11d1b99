export const sqliteCodes = {
  perm: 3,
  busy: 5,
  readOnly: 8,
  ioError: 10,
  corrupt: 11,
  full: 13,
  cantOpen: 14,
  notADatabase: 26,
}

/** The driver leaves the code out where a statement returns rows, so there SQLite's fixed words stand in. */
const codesByMessage: Record<string, number> = {
  'database is locked': sqliteCodes.busy,
  'attempt to write a readonly database': sqliteCodes.readOnly,
  'disk I/O error': sqliteCodes.ioError,
  'database disk image is malformed': sqliteCodes.corrupt,
  'database or disk is full': sqliteCodes.full,
  'unable to open database file': sqliteCodes.cantOpen,
  'file is not a database': sqliteCodes.notADatabase,
}

/** The primary result code, if the error is SQLite's. */
export function sqliteCodeOf(error: unknown): number | undefined {
  if (!(error instanceof Error)) return undefined
  if ('errcode' in error) return Number(error.errcode) % 256
  if (!('code' in error) || error.code !== 'ERR_SQLITE_ERROR') return undefined
  const isDamagedIndex = error.message.startsWith('fts5: corruption')
  return isDamagedIndex ? sqliteCodes.corrupt : codesByMessage[error.message]
}
