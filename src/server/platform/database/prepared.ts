import { type Compilable, type CompiledQuery, type RawBuilder, sql } from 'kysely'
import { type Engine, engineOf } from './engine'
import type { Db } from './tables'

/** Holds a value's place among a compiled query's parameters. */
class Slot {
  constructor(readonly name: string) {}
}

export type Slots<Values> = { [Name in keyof Values]: RawBuilder<Values[Name]> }

const slots = new Proxy({}, { get: (_, name: string) => sql.val(new Slot(name)) })

/**
 * A query that is built and compiled once. For a small one on a busy path, those two cost more than running it.
 * `build` gets stand-ins for the values, and must read nothing else that can change, such as the clock.
 */
export function prepared<Values extends object, Row>(
  build: (db: Db, values: Slots<Values>) => Compilable<Row>,
): (db: Db, values: Values) => Promise<Row[]> {
  const compiled = new Map<Engine, CompiledQuery<Row>>()

  return async (db, values) => {
    const engine = engineOf(db)
    const query = compiled.get(engine) ?? build(db, slots as Slots<Values>).compile()
    compiled.set(engine, query)
    const parameters = query.parameters.map((value) =>
      value instanceof Slot ? engine.toParameter(values[value.name as keyof Values]) : value,
    )
    return (await db.executeQuery<Row>({ ...query, parameters })).rows
  }
}
