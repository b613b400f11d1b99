/** A set-up link works at every process of the shop, for as long as the one that printed it runs. */
import type { Peers } from '../platform/peers/peers'
import { hashToken, newToken } from './sessions'

/** Looking a hash up takes a time that says nothing about the token. */
const nameOf = (token: string): string => `set-up link ${hashToken(token)}`

export async function offerSetup(peers: Peers): Promise<string> {
  const token = newToken()
  await peers.offer(nameOf(token), {})
  return token
}

export async function isSetupToken(peers: Peers, token: string): Promise<boolean> {
  return (await peers.find(nameOf(token))) !== undefined
}
