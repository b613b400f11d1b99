import type { DemoLogin } from '@shared/desktop/shops'

/** The first message to a shop process. Any later one tells it to stop. */
export interface ShopLaunch {
  dataDir: string
  /** What to do for the demo before serving it. Either gives its admin a new password. */
  demo?: 'fill' | 'new-password'
}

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
  | { type: 'error'; text: string }
  /** The process can do no more, and waits to be ended. */
  | { type: 'fatal'; reason: string; stack?: string }
