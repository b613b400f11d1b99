import type { SharingResult } from '@shared/desktop/sharing'
import type { DemoLogin } from '@shared/desktop/shops'
import { suggestPassword } from '@shared/staff'
import { reinstateAdmin } from '@server/accounts/staff'
import { demoAdminEmail } from '@server/demo/demo-admin'
import { serveShop } from '@server/serve'
import { openShop, type Shop } from '@server/shop'
import type { TlsDoor } from '../sharing/tls-door'
import type { Doorway, RunningShop, ShopLaunch } from './shop-messages'

export { storageFaultOf } from '@server/platform/storage-failures'

interface Listeners {
  onProgress(fraction: number): void
  onError(message: string, error: unknown): void
}

interface StartedShop {
  running: RunningShop
  share(doorway?: Doorway): Promise<SharingResult>
  close(): Promise<void>
}

/** Opens a shop and serves it on loopback. */
export async function startShop(
  { dataDir, demo }: ShopLaunch,
  { onProgress, onError }: Listeners,
): Promise<StartedShop> {
  const shop = await openShop({ dataDir, onProgress })
  const demoLogin = demo && (await (demo === 'fill' ? fill(shop, onProgress) : renewDemoLogin(shop)))
  const server = await serveShop(shop, { port: 0, host: '127.0.0.1', log: { error: onError } })
  let door: TlsDoor | undefined
  return {
    running: { url: server.url, setupToken: server.setupToken, demoLogin },
    async share(doorway) {
      const { TlsDoor } = await import('../sharing/tls-door')
      door ??= new TlsDoor(server.accept)
      if (doorway) return door.open(doorway)
      await door.close()
      return { ok: true }
    },
    async close() {
      // The server first, which lets the other computers' requests finish too.
      await server.close()
      await door?.close()
      await shop.close()
    },
  }
}

async function fill(shop: Shop, onProgress: Listeners['onProgress']): Promise<DemoLogin> {
  const { fillDemo } = await import('@server/demo/fill-demo')
  return fillDemo(shop, { onProgress })
}

/** The demo's password is stored nowhere, so a new one is the way back in. */
async function renewDemoLogin(shop: Shop): Promise<DemoLogin> {
  const login = { email: demoAdminEmail, password: suggestPassword() }
  await reinstateAdmin(shop, login)
  return login
}
