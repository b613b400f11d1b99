import type { DemoLogin } from '@shared/desktop/shops'
import { suggestPassword } from '@shared/staff'
import { reinstateAdmin } from '@server/accounts/staff'
import { demoAdminEmail } from '@server/demo/demo-admin'
import { serveShop } from '@server/serve'
import { openShop, type Shop } from '@server/shop'
import type { RunningShop, ShopLaunch } from './shop-messages'

interface Listeners {
  onProgress(fraction: number): void
  onError(message: string, error: unknown): void
}

/** Opens a shop and serves it on loopback. */
export async function startShop(
  { dataDir, demo }: ShopLaunch,
  { onProgress, onError }: Listeners,
): Promise<{ running: RunningShop; close(): Promise<void> }> {
  const shop = await openShop({ dataDir })
  const demoLogin = demo && (await (demo === 'fill' ? fill(shop, onProgress) : renewDemoLogin(shop)))
  const server = await serveShop(shop, { port: 0, host: '127.0.0.1', log: { error: onError } })
  return {
    running: { url: server.url, setupToken: server.setupToken, demoLogin },
    async close() {
      await server.close()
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
