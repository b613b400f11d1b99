import { DatabaseSync } from '@photostructure/sqlite'

/**
 * A connection that lets go of its file when closed, so that the file can be moved or removed, on Windows too.
 * The driver holds a file until its prepared statements are collected; this prepares none.
 */
export class BriefConnection {
  private readonly sqlite
  private found: unknown[] = []

  constructor(file: string, options: { readOnly?: boolean; timeout?: number } = {}) {
    this.sqlite = new DatabaseSync(file, options)
    this.sqlite.function('found', (value: unknown) => this.found.push(value))
  }

  run(statements: string): void {
    this.sqlite.exec(statements)
  }

  /** `select <expression> from <source>`, as a list. */
  values<Value>(expression: string, source: string): Value[] {
    this.found = []
    this.run(`with selected (value) as materialized (select ${expression} from ${source})
      select found(value) from selected`)
    return this.found as Value[]
  }

  close(): void {
    this.sqlite.close()
  }
}
