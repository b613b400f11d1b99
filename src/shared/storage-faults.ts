import type { RefusalCode } from './refusals'

/** What can be wrong with the place where a shop is kept. Each has its own way forward. */
const storageFaults = [
  'disk-full',
  'read-only',
  'damaged',
  'disk-failed',
  'database-unreachable',
] as const satisfies RefusalCode[]
export type StorageFault = (typeof storageFaults)[number]

export const isStorageFault = (code: unknown): code is StorageFault =>
  storageFaults.some((fault) => fault === code)
