import type { Capability } from '@shared/capabilities'
import { isSignedOut } from '@renderer/api/client'
import { officeApi } from '@renderer/api/office-api'
import { host } from '@renderer/host/office-host'
import { holdForSignIn } from './session/hold-for-sign-in'

/** Settled before the first screen of a shop, and for good: another shop gets a fresh page. */
export let api = officeApi(holdForSignIn(host, isSignedOut))

export async function adaptToServer(): Promise<void> {
  const server = await host.server?.()
  if (server?.dialect !== 'singular') return
  const existing = await import('@renderer/api/existing/office-api')
  api = existing.existingOfficeApi(holdForSignIn(host, existing.isSignedOut), server.url)
}

/** Whether the shop's server can do this. What needs no capability, any server can do. */
export const supports = (capability?: Capability): boolean =>
  !capability || api.capabilities.includes(capability)
