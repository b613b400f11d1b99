import type { ShopsOverview } from '@shared/desktop/shops'
import type { Shops } from '@renderer/host/host'
import { adaptToServer } from './api'
import { queryClient } from './data/query-client'
import { giveWayTo } from './data/right-of-way'
import { sessionQuery } from './session/session-query'

/** A slower shop is waited for with the page drawn. */
const patienceMs = 300

/** With their rows at hand, the orders are drawn once instead of twice. */
async function readOrdersAhead(): Promise<void> {
  void queryClient.prefetchQuery(sessionQuery)
  const { firstOrdersQuery } = await import('./orders/orders-page')
  const orders = queryClient.prefetchQuery(firstOrdersQuery(new URLSearchParams(location.search)))
  giveWayTo(orders)
  await Promise.race([orders, new Promise((resolve) => setTimeout(resolve, patienceMs))])
}

/** Makes ready for the shop that the app has reopened, if it has. */
export async function resumeShop(shops: Shops): Promise<ShopsOverview> {
  const overview = await shops.overview()
  const { current } = overview
  const adapting = current?.kind === 'server' ? adaptToServer() : undefined
  // Any Hanout is asked for orders in the same way. Other servers need their adapter first.
  if (current?.kind === 'server' && current.dialect !== 'hanout') await adapting
  if (current && location.pathname === '/admin/allorders') await readOrdersAhead()
  await adapting
  return overview
}
