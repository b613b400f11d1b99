import type { Capability } from '@shared/capabilities'
import type { Meta } from '@shared/contract/shop'
import { isSignedOut } from '@renderer/api/client'
import { officeApi } from '@renderer/api/office-api'
import { host } from '@renderer/host/office-host'
import { inTurn } from './data/right-of-way'
import { holdForSignIn } from './session/hold-for-sign-in'

/** Settled before the first screen of a shop, and for good: another shop gets a fresh page. */
export let api = officeApi(holdForSignIn(inTurn(host), isSignedOut))

const metaPatienceMs = 3000

/** A Hanout elsewhere may be older than this app. If it does not say in time, a call that it lacks fails with a message. */
async function keepToItsCapabilities(): Promise<void> {
  const request = { method: 'GET', path: '/meta' } as const
  const answer = await host.request(request, { signal: AbortSignal.timeout(metaPatienceMs) })
  const offered = answer.ok ? (answer.body as Partial<Meta> | null)?.capabilities : undefined
  if (!Array.isArray(offered)) return
  api = { ...api, capabilities: api.capabilities.filter((name) => offered.includes(name)) }
}

export async function adaptToServer(): Promise<void> {
  const server = await host.server?.()
  if (!server) return
  if (server.dialect === 'hanout') return keepToItsCapabilities()
  const existing = await import('@renderer/api/existing/office-api')
  api = existing.existingOfficeApi(holdForSignIn(host, existing.isSignedOut), server.url)
}

/** Whether the shop's server can do this. What needs no capability, any server can do. */
export const supports = (capability?: Capability): boolean =>
  !capability || api.capabilities.includes(capability)
