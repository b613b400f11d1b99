/** Pieces of SQL that migrations share. Once released they are as fixed as the migrations that use them. */
import type { Statement } from './statements'

export const listed = `
  seq integer primary key,
  id text not null unique,
  "createdAt" text not null,
  "updatedAt" text not null`

export const namedTable = (table: string, columns: string): string[] => [
  `create table "${table}" (${listed},
    "isDeleted" integer not null,
    name text not null,
    "nameKey" text not null,
    ${columns}) strict`,
  `create unique index "${table}_name" on "${table}" ("nameKey") where "isDeleted" = 0`,
]

/** One index per sortable column. Each also holds the filter columns, so that no page has to visit the table. */
export const sortIndexes = (table: string, sorts: string[], filters: string[]): string[] =>
  sorts.map((sort) => {
    const columns = [...new Set([sort, 'seq', ...filters])].map((column) => `"${column}"`)
    return `create index "${table}_by_${sort}" on "${table}" (${columns.join(', ')})`
  })

/** For a table whose deleted rows stay. Left out of the indexes, they need no test, which would double the time of a walk. */
export const liveSortIndexes = (table: string, sorts: string[], filters: string[]): string[] =>
  sortIndexes(table, sorts, filters).map((statement) => `${statement} where "isDeleted" = 0`)

/** Trigrams find any three characters or more; the second index finds shorter terms at the start of a word. */
function fullTextIndexes(table: string): string[] {
  const indexes = {
    [`${table}_trigrams`]: `tokenize = 'trigram case_sensitive 1'`,
    [`${table}_words`]: `tokenize = 'unicode61 remove_diacritics 0', prefix = '1 2', detail = none`,
  }
  const backlog = `${table}_unindexed`
  const statements = Object.entries(indexes).flatMap(([index, options]) => {
    const add = `insert into ${index} (rowid, "searchText") values (new.seq, new."searchText");`
    const remove = `insert into ${index} (${index}, rowid, "searchText") values ('delete', old.seq, old."searchText");`
    return [
      `create virtual table ${index} using fts5 ("searchText", content = '', columnsize = 0, ${options})`,
      // With the usual megabyte, a large load spends most of its time merging what it has just written.
      `insert into ${index} (${index}, rank) values ('hashsize', 64000000)`,
      `create trigger ${index}_insert after insert on ${table} begin ${add} end`,
      `create trigger ${index}_update after update of "searchText" on ${table}
        when old."searchText" <> new."searchText" and old.seq not in (select seq from ${backlog})
        begin ${remove} ${add} end`,
    ]
  })
  return [`create table ${backlog} (seq integer primary key, "indexedText" text) strict`, ...statements]
}

/** The extension may have been there before, in another schema. */
const trigramIndex = (table: string): string => `do $$ begin
  execute format('create index ${table}_trigrams on ${table} using gin ("searchText" %s.gin_trgm_ops)',
    (select extnamespace::regnamespace from pg_extension where extname = 'pg_trgm'));
  end $$`

export const searchIndexes = (table: string): Statement[] => [
  {
    sqlite: fullTextIndexes(table),
    postgres: ['create extension if not exists pg_trgm', trigramIndex(table)],
  },
]

/** `event` is such as `after insert on orders`. Each statement of `body` ends with a semicolon. */
export function trigger(name: string, event: string, body: string, when?: string): Statement {
  return {
    sqlite: [`create trigger ${name} ${event}${when ? `\n    when ${when}` : ''} begin ${body} end`],
    postgres: [
      `create function ${name}() returns trigger language plpgsql as $$ begin ${body} return null; end $$`,
      `create trigger ${name} ${event} for each row ${when ? `when (${when})` : ''} execute function ${name}()`,
    ],
  }
}
