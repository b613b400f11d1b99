import { fileURLToPath } from 'node:url'
import { defineConfig } from 'vitest/config'

const source = (path: string): string => fileURLToPath(new URL(`src/${path}`, import.meta.url))

/** They are about SQLite's own file. */
const sqliteOnly = ['backups', 'faults', 'restore', 'stored-formats'].map(
  (name) => `tests/api/${name}.test.ts`,
)

const onEngine = process.env.HANOUT_TEST_DATABASE_URL
  ? { exclude: sqliteOnly, globalSetup: 'tests/support/template-database.ts' }
  : { exclude: ['tests/api/postgres.test.ts'] }

/** They crash the database, so they run alone, after the rest. */
const cluster = {
  name: 'cluster',
  include: process.env.HANOUT_TEST_S3_ENDPOINT ? ['tests/cluster/*.test.ts'] : [],
  fileParallelism: false,
  sequence: { groupOrder: 1 },
}

export default defineConfig({
  resolve: {
    alias: { '@shared': source('shared'), '@server': source('server'), '@renderer': source('renderer') },
  },
  test: {
    // These tests spend much of their time waiting for a server or the disk.
    maxWorkers: '100%',
    // Loading the server afresh for each file would take a third of the run. So a file undoes what it stubs.
    isolate: false,
    testTimeout: 60_000,
    hookTimeout: 60_000,
    projects: [
      { extends: true, test: { name: 'unit', include: ['{src,scripts}/**/*.test.ts'] } },
      { extends: true, test: { name: 'api', include: ['tests/api/**/*.test.ts'], ...onEngine } },
      { extends: true, test: cluster },
    ],
  },
})
