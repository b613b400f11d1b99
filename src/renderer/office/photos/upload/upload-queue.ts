import i18next from 'i18next'
import pLimit from 'p-limit'
import { newId } from '@shared/ids'
import { limits } from '@shared/limits'
import { host } from '@renderer/host/office-host'
import { api } from '../../api'
import { isRefusal, queryClient } from '../../data/query-client'
import { keys } from '../../data/query-keys'
import { workerCount } from '../../pictures/darkroom/darkroom'
import { PictureRefusal } from '../../pictures/darkroom/jobs'
import { describeRefusal } from '../../pictures/refusal'
import { describeError } from '../../ui/describe-error'
import type { Photo } from '../batch/batch'
import type { BatchStore } from '../batch/batch-store'
import { refreshDestinations } from '../batch/look-up'
import { type Assigned, photosToSend, planOf } from '../batch/plan'
import { attach, NoRoomOnProduct, uploadPhoto } from './send-product'

export interface Pace {
  isWaitingForShop: boolean
  /** Absent until a few photos have gone. */
  msPerPhoto?: number
}

const longestWaitMs = 10_000

function describeFailure(error: unknown): string {
  if (error instanceof NoRoomOnProduct) return i18next.t('photos:report.noRoom', { max: limits.picturesMax })
  return error instanceof PictureRefusal
    ? describeRefusal(error.reason, limits.cropWidth.min)
    : describeError(error)
}

function wait(ms: number, signal: AbortSignal): Promise<void> {
  return new Promise((resolve) => {
    const timer = setTimeout(end, ms)
    function end(): void {
      clearTimeout(timer)
      signal.removeEventListener('abort', end)
      resolve()
    }
    signal.addEventListener('abort', end)
  })
}

/** Runs apart from any screen, so that staff can work elsewhere meanwhile. */
export class UploadQueue {
  pace: Pace = { isWaitingForShop: false }
  #stop = new AbortController()
  #run: Promise<void> = Promise.resolve()

  constructor(
    private readonly store: BatchStore,
    private readonly onPace: () => void,
  ) {}

  /** Also resumes, and tries again what failed. */
  async start(): Promise<void> {
    this.#stop.abort()
    this.#stop = new AbortController()
    const { signal } = this.#stop
    const failed = this.store.current().photos.flatMap(({ id, failure }) => (failure ? id : []))
    await Promise.all([
      this.store.setHeader({ phase: 'uploading' }),
      this.store.changePhotos(failed, () => ({ failure: undefined })),
    ])
    this.#run = this.#run
      .then(() => this.#sendAll(signal))
      .catch((error: unknown) => this.#giveUp(error, signal))
  }

  /** Without a phase the batch stays as it is, to carry on when its owner is back. */
  async stop(phase?: 'paused' | 'report'): Promise<void> {
    this.#stop.abort()
    if (phase) await this.store.setHeader({ phase })
    await this.#run
  }

  /** Takes back all that the batch did, and leaves its photos on the sheet to be put right. */
  async undo(): Promise<void> {
    await this.stop()
    const { id, photos, destinations } = this.store.current()
    const [latest] = (await api.activity.list({ filters: { batch: id }, limit: 1 })).items
    if (latest?.canUndo) await api.activity.undo(latest.id)

    const drafts = Object.values(destinations).flatMap(({ draft, ...rest }) =>
      draft ? { ...rest, pictures: [], draft: { ...draft, productId: undefined } } : [],
    )
    await refreshDestinations(this.store)
    await Promise.all([
      this.store.mergeDestinations(drafts),
      this.store.changePhotos(
        photos.map((photo) => photo.id),
        () => ({ isAttached: false }),
      ),
      this.store.setHeader({ id: newId(), phase: 'sorting' }),
    ])
  }

  async #sendAll(signal: AbortSignal): Promise<void> {
    const { cropWidthMax } = (await this.#patiently(signal, () => api.meta())).shop
    const startedAt = performance.now()
    let sent = 0

    const upload = async ({ id, position }: Photo): Promise<Photo> => {
      const uploaded = await this.#patiently(signal, () => uploadPhoto(this.store, id, cropWidthMax))
      sent += 1
      if (sent > workerCount) this.#setPace({ msPerPhoto: (performance.now() - startedAt) / sent })
      // The plan may have given it a position that it is not kept with.
      return { ...uploaded, position }
    }

    const send = async (group: Assigned): Promise<void> => {
      const planned = photosToSend(group)
      try {
        const photos: Photo[] = []
        for (const photo of planned) photos.push(await upload(photo))
        await this.#patiently(signal, () => attach(this.store, group.destination, photos))
      } catch (error) {
        if (signal.aborted) return
        const ids = planned.map(({ id }) => id)
        await this.store.changePhotos(ids, () => ({ failure: describeFailure(error) }))
      }
    }

    const products = planOf(this.store.current()).filter((group) => group.kind === 'product')
    // While one photo is on the wire, the workers crop the next.
    await pLimit(workerCount + 2).map(
      products.filter((group) => photosToSend(group).length > 0),
      send,
    )
    void queryClient.invalidateQueries({ queryKey: keys.shop })
    host.refreshPreview()
    if (!signal.aborted) await this.store.setHeader({ phase: 'report' })
  }

  async #giveUp(error: unknown, signal: AbortSignal): Promise<void> {
    if (signal.aborted) return
    console.error(error)
    await this.store.setHeader({ phase: 'paused' })
  }

  /** Waits out a lost connection or an ended session, however long. */
  async #patiently<Result>(signal: AbortSignal, step: () => Promise<Result>): Promise<Result> {
    for (let waitMs = 500; ; waitMs = Math.min(2 * waitMs, longestWaitMs)) {
      signal.throwIfAborted()
      try {
        const result = await step()
        if (this.pace.isWaitingForShop) this.#setPace({ isWaitingForShop: false })
        return result
      } catch (error) {
        if (!isRefusal(error, 'network', 'timeout', 'busy', 'signed-out')) throw error
        this.#setPace({ isWaitingForShop: true })
        await wait(waitMs, signal)
      }
    }
  }

  #setPace(patch: Partial<Pace>): void {
    this.pace = { ...this.pace, ...patch }
    this.onPace()
  }
}
