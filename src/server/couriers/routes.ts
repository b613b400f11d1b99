import { z } from 'zod'
import { createdOf } from '@shared/contract/common'
import { balance, courier, courierEdit, newCourier } from '@shared/contract/couriers'
import { courierDefaults } from '@shared/parcels'
import { recordRoutes } from '../activity/record-routes'
import type { Api } from '../platform/http/api'
import { readBalances } from './balances'
import { courierKind, courierList, writeCourier } from './couriers'
import { handOverRoutes } from './hand-over-routes'
import { parcelRoutes } from './parcel-routes'
import { statementRoutes } from './statements/routes'

const access = 'manageOrders'

export function courierRoutes(api: Api): void {
  recordRoutes(api, '/couriers', {
    kind: courierKind,
    editors: access,
    newBody: newCourier,
    editBody: courierEdit,
    defaults: courierDefaults,
    listing: {
      summary: 'List couriers',
      access,
      list: courierList,
      item: courier,
      write: async (_db, rows) => rows.map(writeCourier),
    },
  })

  api.route(
    'GET /couriers/balances',
    { summary: 'Say what each courier holds and owes', access, answer: createdOf(z.array(balance)) },
    async ({ shop }) => ({ data: await readBalances(shop.database.read) }),
  )

  parcelRoutes(api)
  handOverRoutes(api)
  statementRoutes(api)
}
