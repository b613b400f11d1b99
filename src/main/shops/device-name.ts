import { createHmac, randomUUID } from 'node:crypto'
import { settings } from '../settings'

/** How a shop knows this computer again at sign-in. It opens nothing, and no two shops are told the same one. */
export function deviceNameFor(shop: string): string {
  const seed = settings.get('deviceSeed') ?? randomUUID()
  settings.set('deviceSeed', seed)
  return createHmac('sha256', seed).update(shop).digest('base64url')
}
