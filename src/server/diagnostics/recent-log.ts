import { inspect } from 'node:util'
import { logEntriesKept, withoutPersonalData } from '@shared/diagnostics'
import type { Log } from '../platform/log'

/** Passes every error on whole, and remembers the latest without their personal data. */
export class RecentLog implements Log {
  readonly entries: string[] = []

  constructor(private readonly whole: Log) {}

  error(message: string, error: unknown): void {
    this.whole.error(message, error)
    this.entries.push(`[${new Date().toISOString()}] ${withoutPersonalData(`${message}: ${inspect(error)}`)}`)
    if (this.entries.length > logEntriesKept) this.entries.shift()
  }
}
