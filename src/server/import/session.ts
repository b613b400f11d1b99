/** An import from its upload to its result. It lives in this process's memory: a restart forgets those not yet run. */
import { setTimeout } from 'node:timers/promises'
import type {
  ImportOptions,
  ImportProblem,
  ImportRun,
  ImportStage,
  ImportState,
} from '@shared/contract/imports'
import { isStoppedByErrors } from '@shared/dry-runs'
import { newId } from '@shared/ids'
import type { User } from '@shared/models'
import type { Log } from '../platform/log'
import { Refusal } from '../platform/refusal'
import { asStorageRefusal } from '../platform/storage-failures'
import { runJob } from '../platform/threads/run-job'
import type { Shop } from '../shop'
import type { ImportOrder, ImportResult } from './import-products'

export class ImportSession {
  readonly state: ImportState
  result?: ImportResult
  pictureFailures: ImportProblem[] = []
  private step = { stop: new AbortController(), ended: Promise.resolve() }
  private isWriting = false

  constructor(
    private readonly shop: Shop,
    private readonly log: Log,
    readonly owner: User,
    private readonly file: Pick<ImportOrder, 'fileName' | 'bytes'>,
  ) {
    this.state = { id: newId(), fileName: file.fileName, options: {} }
  }

  /** Starts a dry run, in place of one that is under way. */
  check(options: ImportOptions): void {
    if (this.isWriting) throw new Refusal('conflict', 'This import has already been run')
    this.state.options = options
    this.start(async (signal) => {
      try {
        await this.runEngine(signal)
      } catch (error) {
        // The dry run before this one had other options, so it must not be run.
        if (signal === this.step.stop.signal) this.result = this.state.dryRun = undefined
        throw error
      }
    })
  }

  /** Starts the real run. Asking again changes nothing. */
  run({ plan, skipBadRows, fetchPictures }: ImportRun, actor: User): void {
    if (this.isWriting) return
    const { dryRun, progress } = this.state
    if (progress || dryRun?.plan !== plan)
      throw new Refusal('conflict', 'That is not the latest dry run of this import')
    if (isStoppedByErrors(dryRun, skipBadRows)) {
      throw new Refusal('invalid', 'The file has errors. Mend them, or ask to skip the bad rows')
    }
    this.isWriting = true
    this.start(async (signal) => {
      try {
        const result = await this.runEngine(signal, { actor, batch: this.state.id, plan, skipBadRows })
        if (result.ending !== 'imported') {
          this.state.stopped = {
            code: 'shop-changed',
            message: 'The shop has changed since the dry run. Nothing was imported',
          }
          return
        }
        this.state.outcome = { activity: result.activityId ?? null }
        if (fetchPictures) await this.fetchPictures(result, actor, signal)
      } finally {
        this.isWriting = this.state.outcome !== undefined
      }
    })
  }

  get byteLength(): number {
    return this.file.bytes.length
  }

  get isBusy(): boolean {
    return this.state.progress !== undefined
  }

  /** Until the step that is under way ends, or for this long. */
  async awaitStep(patienceMs: number): Promise<void> {
    await Promise.race([this.step.ended, setTimeout(patienceMs, undefined, { ref: false })])
  }

  async cancel(): Promise<void> {
    this.step.stop.abort()
    await this.step.ended
  }

  private start(work: (signal: AbortSignal) => Promise<void>): void {
    const stop = new AbortController()
    const ended = this.cancel()
      .then(() => {
        this.state.stopped = undefined
        return work(stop.signal)
      })
      .catch((error: unknown) => {
        this.state.stopped = stop.signal.aborted
          ? { code: 'cancelled', message: 'It was cancelled' }
          : this.explain(error)
      })
      .finally(() => {
        if (this.step.stop === stop) this.state.progress = undefined
      })
    this.step = { stop, ended }
    this.state.stopped = undefined
    this.state.progress = { stage: 'reading', fraction: 0 }
  }

  private explain(error: unknown): ImportState['stopped'] {
    const refusal = error instanceof Refusal ? error : asStorageRefusal(error)
    if (refusal?.cause) this.log.error(refusal.message, refusal.cause)
    if (refusal) return { code: refusal.code, message: refusal.message }
    this.log.error('An import failed', error)
    return { code: 'server-error', message: 'Something went wrong on the server. Its log has the cause' }
  }

  private async runEngine(signal: AbortSignal, run?: ImportOrder['run']): Promise<ImportResult> {
    const order = { ...this.file, options: this.state.options, uploadId: this.state.id, run }
    this.result = await runJob(this.shop, 'importProducts', order, {
      signal,
      onProgress: ({ stage, fraction }) => (this.state.progress = { stage: stage as ImportStage, fraction }),
    })
    this.state.dryRun = this.result.dryRun
    return this.result
  }

  private async fetchPictures(result: ImportResult, actor: User, signal: AbortSignal): Promise<void> {
    const onProgress = (fraction: number): void =>
      void (this.state.progress = { stage: 'pictures', fraction })
    onProgress(0)
    const { fetchPictures } = await import('./pictures/fetch-pictures')
    const { id: batch, options } = this.state
    const { added, failures, activityId } = await fetchPictures(this.shop, result, {
      actor,
      batch,
      language: options.language,
      signal,
      onProgress,
    })
    this.pictureFailures = failures
    this.state.outcome = {
      activity: result.activityId ?? activityId ?? null,
      pictures: { added, failed: failures.length },
    }
    signal.throwIfAborted()
  }
}
