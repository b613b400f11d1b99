import type { MessagePort } from 'node:worker_threads'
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

/** Only loads the job's code. */
export interface LoadOrder {
  name: string
}

export interface JobOrder extends LoadOrder {
  input: unknown
  place: ShopPlace
  /** Shared memory, because a busy thread reads no messages. Its one cell turns 1. */
  cancelled: Int32Array
  /** Takes the job's messages, and is closed once the thread has closed the shop. */
  replyTo: MessagePort
}

/** A thread takes its orders one after the other. */
export type ThreadOrder = LoadOrder | JobOrder | 'retire'

export type JobMessage =
  | { type: 'progress'; progress: Progress }
  | { type: 'done'; result: unknown }
  | { type: 'refused'; refusal: PackedRefusal }
  | { type: 'failed'; error: unknown }
