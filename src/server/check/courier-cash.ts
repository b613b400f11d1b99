import { sql } from 'kysely'
import type { Db } from '../platform/database/tables'
import { dirhams } from './dirhams'

interface Mismatch {
  trackingNumber: string
  stored: number
  counted: number
}

const sums = {
  collectedCentimes: 'collected',
  feeCentimes: 'in fees',
  writtenOffCentimes: 'written off',
}

export async function checkParcelSums(db: Db): Promise<string[]> {
  const problems: string[] = []
  for (const [column, words] of Object.entries(sums)) {
    const amount = sql.id(column)
    const { rows } = await sql<Mismatch>`
      select "trackingNumber", ${amount} as stored, coalesce(stated, 0) as counted from parcels
      left join (
        select "parcelId", sum(${amount}) as stated from "statementLines"
        where "isDeleted" = 0 group by "parcelId") as lines on "parcelId" = id
      where "isDeleted" = 0 and ${amount} <> coalesce(stated, 0)`.execute(db)
    for (const { trackingNumber, stored, counted } of rows) {
      problems.push(
        `Parcel ${trackingNumber} has ${dirhams(stored)} ${words}, but its statement lines make ${dirhams(counted)}`,
      )
    }
  }
  return problems
}

export async function checkCashOwed(db: Db): Promise<string[]> {
  const uncovered = sql`"dueCentimes" - "collectedCentimes" - "writtenOffCentimes"`
  const { rows } = await sql<Mismatch>`
    select * from (
      select "trackingNumber", "owedCentimes" as stored,
        case when "parcelId" = parcels.id and "deliveredAt" is not null and ${uncovered} > 0
          then ${uncovered} else 0 end as counted
      from parcels join orders on orders.id = "orderId" where "isDeleted" = 0) as debts
    where stored <> counted`.execute(db)
  return rows.map(
    ({ trackingNumber, stored, counted }) =>
      `Parcel ${trackingNumber} shows ${dirhams(stored)} owed, but its order and cash make ${dirhams(counted)}`,
  )
}
