import { oneOf } from '@shared/contract/common'
import { period, salesReport, waitingWork } from '@shared/contract/reports'
import { toDirhams } from '@shared/money'
import type { WaitingFigure } from '@shared/reports'
import { can } from '@shared/roles'
import type { Db } from '../platform/database/tables'
import type { Api } from '../platform/http/api'
import { asOne } from '../wire/answers'
import { isInFigure, isOwed } from './figures'
import { readSalesReport } from './sales'

async function countOf(db: Db, figure: WaitingFigure): Promise<number> {
  const { count } = await db
    .selectFrom('orders')
    .select(({ fn }) => fn.countAll<number>().as('count'))
    .where(isInFigure(figure))
    .executeTakeFirstOrThrow()
  return count
}

async function readCashOwed(db: Db): Promise<number> {
  const { centimes } = await db
    .selectFrom('parcels')
    .select(({ fn }) => fn.sum<number | null>('owedCentimes').as('centimes'))
    .where(isOwed)
    .executeTakeFirstOrThrow()
  return toDirhams(centimes ?? 0)
}

const inDirhams = <Row extends { salesCentimes: number }>({ salesCentimes, ...same }: Row) => ({
  ...same,
  sales: toDirhams(salesCentimes),
})

export function reportRoutes(api: Api): void {
  const description = '`GET /orders?figure=NAME` lists the orders that a figure counts.'

  api.route(
    'GET /reports/waiting',
    { summary: 'Count the work that waits', description, access: 'manageOrders', answer: oneOf(waitingWork) },
    async ({ shop, caller }) => {
      const db = shop.database.read
      return asOne({
        callDue: await countOf(db, 'callDue'),
        toPack: await countOf(db, 'toPack'),
        toHandOver: await countOf(db, 'toHandOver'),
        returnAwaited: await countOf(db, 'returnAwaited'),
        cashOwed: can(caller.role, 'settlePayments') ? await readCashOwed(db) : undefined,
      })
    },
  )

  api.route(
    'GET /reports/sales',
    {
      summary: 'Sum up the orders placed between two shop days',
      description,
      access: 'seeSales',
      query: period,
      answer: oneOf(salesReport),
    },
    async ({ shop, query }) => {
      const report = await readSalesReport(shop.database.read, query)
      return asOne({
        total: inDirhams(report.total),
        spans: report.spans.map(inDirhams),
        cities: report.cities.map(inDirhams),
        couriers: report.couriers,
        bestSellers: report.bestSellers.map(inDirhams),
      })
    },
  )
}
