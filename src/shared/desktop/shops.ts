import type { Restored } from '../backups'
import type { ShopSetup } from '../contract/accounts'
import type { StorageFault } from '../storage-faults'

/** `singular` is the /api/v1 server that a shop may already have. */
export const dialects = ['hanout', 'singular'] as const

export interface SavedServer {
  url: string
  dialect: (typeof dialects)[number]
  /** Only Hanout tells its shop's name. */
  name?: string
  /** For a shop that another computer shares: the one certificate that it may show, in PEM. */
  certificate?: string
}

/** A shop that the desktop app can open. The first two run on this computer. */
export type ShopChoice = { kind: 'own' } | { kind: 'demo' } | ({ kind: 'server' } & SavedServer)

export interface ShopsOverview {
  /** Absent while the welcome screen shows. */
  current?: ShopChoice
  /** Present once a shop has been created on this computer. */
  ownShopName?: string
  /** From a restore until a shop is next opened. */
  restored?: Restored
  hasDemo: boolean
  /** The latest first. */
  servers: SavedServer[]
  /** False when this computer has no keychain to keep a sign-in. */
  remembersSignIn: boolean
  /** Why the current shop has stopped and is no longer being restarted. */
  failure?: ShopFailure
  /** True while the current shop's address shows a certificate that is not the pinned one. */
  hasOtherCertificate?: boolean
}

export type NewShop = Omit<ShopSetup, 'token'>

export interface DemoLogin {
  email: string
  password: string
}

export type ShopProblem =
  | 'cannot-start'
  | StorageFault
  | 'already-created'
  | 'refused'
  | 'not-an-address'
  | 'unreachable'
  | 'bad-certificate'
  | 'new-certificate'
  | 'other-certificate'
  | 'timeout'
  | 'error-page'
  | 'not-a-shop'
  | 'plural'

/** Screens word a failure by `code`; `message` is the technical cause, in English. */
export interface ShopFailure {
  ok: false
  code: ShopProblem
  message: string
  /** Comes with a shared shop's new or other certificate. */
  toCompare?: { url: string; fingerprint: string }
}

export type ShopResult<Extra = unknown> = ({ ok: true } & Extra) | ShopFailure
