import type { ShopFailure } from '@shared/desktop/shops'
import type { StorageFault } from '@shared/storage-faults'

/** Why a shop's process ended. */
export class ShopEnded extends Error {
  constructor(
    reason: string,
    readonly fault?: StorageFault,
  ) {
    super(reason)
  }
}

export const failureOf = (error: Error): ShopFailure => ({
  ok: false,
  code: (error instanceof ShopEnded && error.fault) || 'cannot-start',
  message: error.message,
})
