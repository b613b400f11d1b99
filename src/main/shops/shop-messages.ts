import type { SharingResult } from '@shared/desktop/sharing'
import type { DemoLogin } from '@shared/desktop/shops'
import type { StorageFault } from '@shared/storage-faults'

/** The first message to a shop process. */
export interface ShopLaunch {
  dataDir: string
  /** For compiled code. It lies outside the shop's folder, which may have come from another computer. */
  codeFolder: string
  /** What to do for the demo before serving it. Either gives its admin a new password. */
  demo?: 'fill' | 'new-password'
}

/** Where a shared shop listens for other computers. */
export interface Doorway {
  host: string
  port: number
  certificateFile: string
}

/** Each later message. `share` without a doorway ends the sharing. */
export type ShopOrder = { type: 'stop' } | { type: 'share'; doorway?: Doorway }

export interface RunningShop {
  url: string
  /** Present while the shop has no staff. */
  setupToken?: string
  demoLogin?: DemoLogin
}

/** What a shop process tells main. */
export type ShopMessage =
  | { type: 'progress'; fraction: number }
  | { type: 'ready'; shop: RunningShop }
  | { type: 'shared'; result: SharingResult }
  | { type: 'error'; text: string }
  /** The process can do no more, and waits to be ended. */
  | { type: 'fatal'; reason: string; stack?: string; fault?: StorageFault }
