/** What each courier holds and owes. */
import { sql } from 'kysely'
import { shopDay } from '@shared/calendar'
import type { WireBalance, WireFigure } from '@shared/contract/couriers'
import { groupBy } from '@shared/group-by'
import { toDirhams } from '@shared/money'
import { ageBands, owedBetween } from '@shared/parcels'
import { sumOf } from '@shared/vat'
import type { Db } from '../platform/database/tables'
import { notDeleted } from '../platform/lists/list'
import { writeCourier } from './couriers'

const figureOf = (parcels: { centimes: number }[]): WireFigure => ({
  parcels: parcels.length,
  amount: toDirhams(sumOf(parcels, (parcel) => parcel.centimes)),
})

export async function readBalances(db: Db): Promise<WireBalance[]> {
  const standing = db.selectFrom('parcels').select(['courierId', 'state', 'owedSince']).where(notDeleted)
  const held = await standing
    .select('dueCentimes as centimes')
    .where('state', 'in', ['out', 'refused'])
    .execute()
  const owing = await standing
    .select('owedCentimes as centimes')
    .where(sql<boolean>`"owedSince" is not null`)
    .execute()
  const open = groupBy([...held, ...owing], ({ courierId }) => courierId)
  const couriers = await db.selectFrom('couriers').selectAll().orderBy('nameKey').execute()
  const today = shopDay(new Date())

  // An undo can put a parcel back in the hands of a courier that has been deleted.
  return couriers
    .filter(({ id, isDeleted }) => !isDeleted || open.has(id))
    .map((courier) => {
      const parcels = open.get(courier.id) ?? []
      function owedFor(leastDays: number, untilDays?: number): WireFigure {
        const { gte = '', lt } = owedBetween(today, leastDays, untilDays)
        return figureOf(parcels.filter(({ owedSince }) => owedSince && owedSince >= gte && owedSince < lt))
      }
      return {
        courier: writeCourier(courier),
        out: figureOf(parcels.filter(({ state }) => state === 'out')),
        refused: figureOf(parcels.filter(({ state }) => state === 'refused')),
        owed: owedFor(0),
        overdue: owedFor(courier.payoutDays + 1),
        ages: ageBands.map((days, band) => owedFor(days, ageBands[band + 1])),
      }
    })
}
