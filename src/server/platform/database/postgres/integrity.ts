import { sql } from 'kysely'
import type { Db } from '../tables'

/** What has been switched off or left half built. The pages themselves are for `pg_amcheck`, which needs a superuser. */
export async function findDamage(db: Db): Promise<string[]> {
  const { rows } = await sql<{ problem: string }>`
    with own as (
      select pg_class.oid, relname from pg_class join pg_namespace on pg_namespace.oid = relnamespace
      where nspname = current_schema())
    select format('The index %s is not valid', relname) as problem
      from pg_index join own on own.oid = indexrelid where not indisvalid
    union select format('A trigger of %s is switched off', relname)
      from pg_trigger join own on own.oid = tgrelid where tgenabled = 'D'
    order by 1`.execute(db)
  return rows.map(({ problem }) => problem)
}

type Reference = Record<'table' | 'column' | 'parent' | 'key', string>

/** Every foreign key of the shop has one column. */
async function listReferences(db: Db): Promise<Reference[]> {
  const { rows } = await sql<Reference>`
    select child.relname as table, held.attname as column, parent.relname as parent, keyed.attname as key
    from pg_constraint
    join pg_namespace on pg_namespace.oid = connamespace
    join pg_class as child on child.oid = conrelid
    join pg_class as parent on parent.oid = confrelid
    join pg_attribute as held on held.attrelid = conrelid and held.attnum = conkey[1]
    join pg_attribute as keyed on keyed.attrelid = confrelid and keyed.attnum = confkey[1]
    where contype = 'f' and nspname = current_schema() order by 1, 3`.execute(db)
  return rows
}

export async function countBrokenReferences(db: Db) {
  const broken: { table: string; parent: string; count: number }[] = []
  for (const { table, column, parent, key } of await listReferences(db)) {
    const held = sql.id('child', column)
    const { rows } = await sql<{ count: number }>`
      select count(*) from ${sql.id(table)} as child where ${held} is not null
        and not exists (select 1 from ${sql.id(parent)} where ${sql.id(parent, key)} = ${held})`.execute(db)
    if (rows[0]?.count) broken.push({ table, parent, count: rows[0].count })
  }
  return broken
}
