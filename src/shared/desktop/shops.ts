import type { ShopSetup } from '../contract/accounts'

/** A shop that the desktop app can open. The first two run on this computer. */
export type ShopChoice = { kind: 'own' } | { kind: 'demo' } | { kind: 'server'; url: string }

export interface ShopsOverview {
  /** Absent while the welcome screen shows. */
  current?: ShopChoice
  /** Present once a shop has been created on this computer. */
  ownShopName?: string
  hasDemo: boolean
  lastServerUrl?: string
  /** False when this computer has no keychain to keep a sign-in. */
  remembersSignIn: boolean
  /** Why the current shop has stopped and is no longer being restarted. */
  failure?: string
}

export type NewShop = Omit<ShopSetup, 'token'>

export interface DemoLogin {
  email: string
  password: string
}

export type ShopProblem =
  | 'cannot-start'
  | 'already-created'
  | 'refused'
  | 'not-an-address'
  | 'unreachable'
  | 'bad-certificate'
  | 'not-hanout'

/** Screens word a failure by `code`; `message` is the technical cause, in English. */
export interface ShopFailure {
  ok: false
  code: ShopProblem
  message: string
}

export type ShopResult<Extra = unknown> = ({ ok: true } & Extra) | ShopFailure
