/** Vitest's global set-up: makes the template of test-database.ts, and in the end drops every copy that is left. */
import { randomBytes } from 'node:crypto'
import { openPostgres } from '@server/platform/database/postgres/open'
import { psql, urlOfDatabase } from './test-database'

export default async function makeTemplate() {
  const template = `hanout_test_${randomBytes(4).toString('hex')}`
  process.env.HANOUT_TEST_TEMPLATE = template
  psql(`create database ${template} template template0 encoding 'UTF8'`)
  await (await openPostgres(urlOfDatabase(template))).close()

  return () => {
    const names = psql(`select datname from pg_database where starts_with(datname, '${template}')`)
    for (const name of names.split('\n')) psql(`drop database ${name} with (force)`)
  }
}
