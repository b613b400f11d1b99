import { sql } from 'kysely'
import type { Db } from '../platform/database/tables'

interface ProductRow {
  id: string
  title: string
  stored: number
  counted: number
}

export async function checkStock(db: Db): Promise<string[]> {
  const { rows } = await sql<ProductRow>`
    select id, title, quantity as stored, coalesce(moved, 0) as counted from products
    left join (select "productId", sum(delta) as moved from "stockMovements" group by "productId") as movements
      on "productId" = id
    where quantity < 0 or quantity <> coalesce(moved, 0)`.execute(db)
  return rows.map(
    ({ id, title, stored, counted }) =>
      `"${title}" (${id}) has ${stored} in stock, but its movements add up to ${counted}`,
  )
}

export async function checkUnitsSold(db: Db): Promise<string[]> {
  const { rows } = await sql<ProductRow>`
    select id, title, sold as stored, coalesce(kept, 0) as counted from products
    left join (
      select "productId", sum(units) as kept from (
        select "productId", quantity as units from "orderLines"
          join orders on orders.id = "orderId" where status <> 'cancelled'
        union all
        select "productId", -(restocked + "writtenOff") from "returnLines"
          join returns on returns.id = "returnId" where "isDeleted" = 0) as lines
      group by "productId") as sales on "productId" = id
    where sold <> coalesce(kept, 0)`.execute(db)
  return rows.map(
    ({ id, title, stored, counted }) =>
      `"${title}" (${id}) counts ${stored} sold, but its orders less returns make ${counted}`,
  )
}
