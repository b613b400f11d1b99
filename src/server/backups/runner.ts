import type { BackupFailure, BackupKind } from '@shared/backups'
import type { Log } from '../platform/log'
import { runJob } from '../platform/threads/run-job'
import { hourMs, minuteMs } from '../platform/time'
import type { Shop } from '../shop'
import { backupFailureOf } from './refusals'
import { isDailyDue } from './schedule'

export interface BackupTiming {
  /** The first minutes after a start belong to the person who has just sat down. */
  firstAfterMs: number
  lookEveryMs: number
  retryAfterMs: number
}

const usualTiming: BackupTiming = { firstAfterMs: 5 * minuteMs, lookEveryMs: minuteMs, retryAfterMs: hourMs }

/** Makes a served shop's backups on a thread, one at a time, and remembers how the last one went. */
export class BackupRunner {
  progress: number | null = null
  failure?: BackupFailure & { at: string }
  missingPictures = 0
  private running?: { cancellation: AbortController; done: Promise<void> }
  private nextDailyAt: number

  constructor(
    private readonly shop: Shop,
    private readonly log: Log,
    readonly timing = usualTiming,
  ) {
    this.nextDailyAt = performance.now() + timing.firstAfterMs
  }

  /** Does nothing while one is under way. */
  start(kind: BackupKind): void {
    if (this.running) return
    const cancellation = new AbortController()
    this.running = { cancellation, done: this.run(kind, cancellation.signal) }
  }

  async startIfDue(): Promise<void> {
    if (performance.now() < this.nextDailyAt) return
    if (await isDailyDue(this.shop.place, new Date().toISOString())) this.start('daily')
  }

  async cancel(): Promise<void> {
    this.running?.cancellation.abort()
    await this.running?.done
  }

  private async run(kind: BackupKind, signal: AbortSignal): Promise<void> {
    const createdAt = new Date().toISOString()
    this.progress = 0
    try {
      const manifest = await runJob(
        this.shop,
        'backUpToFolder',
        { kind, createdAt },
        { signal, onProgress: ({ fraction }) => (this.progress = fraction) },
      )
      this.failure = undefined
      this.missingPictures = manifest?.missingPictures.length ?? 0
    } catch (error) {
      this.nextDailyAt = performance.now() + this.timing.retryAfterMs
      if (signal.aborted) return
      this.failure = { ...backupFailureOf(error), at: createdAt }
      this.log.error('The backup failed', error)
    } finally {
      this.progress = null
      this.running = undefined
    }
  }
}
