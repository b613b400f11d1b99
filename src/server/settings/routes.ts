import { meta } from '@shared/contract/shop'
import { version } from '../../../package.json'
import { hasStaff } from '../accounts/staff'
import type { Api } from '../platform/http/api'
import { readSettings } from './settings'

/** What this server can do beyond the calls that every /api/v1 server has. */
const capabilities = ['activity', 'bulk', 'idempotency', 'order-status', 'selection', 'stock']

export function shopRoutes(api: Api): void {
  api.route(
    'GET /meta',
    { summary: 'Say what this server is', access: 'anyone', answer: meta },
    async ({ shop }) => {
      const { name, isDemo } = await readSettings(shop.database.read)
      const needsSetup = !(await hasStaff(shop.database.read))
      return { product: 'hanout' as const, version, capabilities, shop: { name, isDemo, needsSetup } }
    },
  )
}
