/**
 * With HANOUT_TEST_DATABASE_URL, each shop's folder has a PostgreSQL database of its own, copied from a template when
 * first asked for. It goes through `psql`, because the command line's helpers are synchronous.
 */
import { execFileSync } from 'node:child_process'
import { createHash } from 'node:crypto'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'

const serverUrl = process.env.HANOUT_TEST_DATABASE_URL

export const isOnPostgres = Boolean(serverUrl)

export const urlOfDatabase = (name: string) =>
  Object.assign(new URL(serverUrl ?? ''), { pathname: `/${name}` }).href

export const psql = (statement: string, url = serverUrl ?? '') =>
  execFileSync('psql', ['-XAtq', '-v', 'ON_ERROR_STOP=1', '-c', statement, url], { encoding: 'utf8' }).trim()

const databases = new Map<string, string>()

/** `template0` gives a database that holds no shop yet. */
export function databaseUrlOf(dataDir: string, template = process.env.HANOUT_TEST_TEMPLATE) {
  if (!isOnPostgres) return undefined
  const name = `${process.env.HANOUT_TEST_TEMPLATE}_${createHash('sha256').update(dataDir).digest('hex').slice(0, 16)}`
  if (!databases.has(dataDir)) psql(`create database ${name} template ${template}`)
  databases.set(dataDir, name)
  return urlOfDatabase(name)
}

/** What `openShop` takes. */
export const placeOf = (dataDir: string) => ({ dataDir, databaseUrl: databaseUrlOf(dataDir) })

/** The environment of a command with these arguments. */
export function environmentFor(args: string[]) {
  const dataDir = args.includes('--data') ? args[args.indexOf('--data') + 1] : undefined
  return { ...process.env, HANOUT_DATABASE_URL: dataDir && databaseUrlOf(dataDir) }
}

/** All that the database holds: SQLite's files, byte for byte, or the rows of every table in PostgreSQL. */
export function storedText(dataDir: string) {
  if (isOnPostgres) return psql(`select schema_to_xml('public', false, false, '')`, databaseUrlOf(dataDir))
  return ['shop.sqlite', 'shop.sqlite-wal'].map((file) => readFileSync(join(dataDir, file), 'latin1')).join()
}

export function dropDatabaseOf(dataDir: string) {
  const name = databases.get(dataDir)
  if (name) psql(`drop database ${name} with (force)`)
  databases.delete(dataDir)
}
