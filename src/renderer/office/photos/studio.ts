import { useQuery } from '@tanstack/react-query'
import { useSyncExternalStore } from 'react'
import { host } from '@renderer/host/office-host'
import { useUser } from '../session/session'
import type { Batch } from './batch/batch'
import { BatchStore } from './batch/batch-store'
import { resumeIntake } from './batch/intake'
import { lookUpSome, needsLookUp } from './batch/look-up'
import { type Pace, UploadQueue } from './upload/upload-queue'

/** A person's batch, and the work that goes on around it whichever page is open. */
export class Studio {
  readonly queue: UploadQueue
  /** Why matching has stopped, until it is tried again. */
  lookUpFailure: unknown
  readonly #listeners = new Set<() => void>()
  #isLookingUp = false

  constructor(readonly store: BatchStore) {
    this.queue = new UploadQueue(store, () => this.#tell())
    store.subscribe(() => {
      this.#tell()
      if (!this.lookUpFailure) void this.lookUp()
    })
    void resumeIntake(store)
  }

  subscribe = (listener: () => void): (() => void) => {
    this.#listeners.add(listener)
    return () => this.#listeners.delete(listener)
  }

  async lookUp(): Promise<void> {
    if (this.#isLookingUp) return
    this.#isLookingUp = true
    this.lookUpFailure = undefined
    try {
      while (this.store.current().photos.some(needsLookUp)) await lookUpSome(this.store)
    } catch (error) {
      this.lookUpFailure = error
    }
    this.#isLookingUp = false
    this.#tell()
  }

  #tell(): void {
    this.#listeners.forEach((listener) => listener())
  }
}

export function useStudio() {
  const { id } = useUser()
  return useQuery({
    queryKey: ['studio', id],
    async queryFn() {
      // A copy of a shop has the same accounts, and must not get the original's batch.
      const server = await host.server?.()
      return new Studio(await BatchStore.open(server ? `${id}@${server.url}` : id))
    },
    staleTime: Infinity,
    gcTime: Infinity,
  })
}

export function useStudioState(studio: Studio): { batch: Batch; pace: Pace; lookUpFailure: unknown } {
  return {
    batch: useSyncExternalStore(studio.subscribe, studio.store.shown),
    pace: useSyncExternalStore(studio.subscribe, () => studio.queue.pace),
    lookUpFailure: useSyncExternalStore(studio.subscribe, () => studio.lookUpFailure),
  }
}
