import type { Shop, ShopPlace } from '../../shop'
import type { PackedRefusal } from './refusals'

export interface Progress {
  stage: string
  /** Of the stage, from 0 to 1. */
  fraction: number
}

/** What a job has to work with in its thread. */
export interface JobContext {
  /** The same shop, over connections of the thread's own. */
  shop: Shop
  /** Cheap enough to call for every row. Throws once the job is cancelled, which is how it stops. */
  report(this: void, stage: string, fraction: number): void
}

export interface JobOrder {
  name: string
  input: unknown
  place: ShopPlace
  /** Shared memory, because a busy thread reads no messages. Its one cell turns 1. */
  cancelled: Int32Array
}

export type JobMessage =
  | { type: 'progress'; progress: Progress }
  | { type: 'done'; result: unknown }
  | { type: 'refused'; refusal: PackedRefusal }
  | { type: 'failed'; error: unknown }
