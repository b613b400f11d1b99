/** The lower ones need an administrator's rights on some systems. */
export const sharingPorts = { min: 1024, max: 65_535, usual: 8743 }

/** Screens word it by `code`; `message` is the technical cause, in English. */
export interface SharingFailure {
  ok: false
  code: 'port-taken' | 'not-admin' | 'failed'
  message: string
}

export type SharingResult = { ok: true; fingerprint?: string } | SharingFailure

/** How the shop on this computer is open to others. */
export interface SharingState {
  /** What the admin chose. It is shared only while there is a `fingerprint` too. */
  isOn: boolean
  port: number
  /** What to type on the other computers. */
  addresses: string[]
  fingerprint?: string
  /** Why it is not shared, although it is on. */
  failure?: SharingFailure
}
