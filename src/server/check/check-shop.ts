import { engineOf } from '../platform/database/engine'
import type { Db } from '../platform/database/tables'
import type { Shop } from '../shop'
import { checkCashOwed, checkParcelSums } from './courier-cash'
import { checkInvoicedAmounts, checkInvoiceNumbers } from './invoices'
import {
  checkCouponUses,
  checkOrderNumbers,
  checkOrderTallies,
  checkOrderTotals,
  checkRefunds,
  checkReturnedUnits,
} from './orders'
import { checkPictures } from './pictures'
import { checkStock, checkUnitsSold } from './stock'

export interface Problem {
  rule: string
  message: string
}

async function checkReferences(db: Db): Promise<string[]> {
  const broken = await engineOf(db).countBrokenReferences(db)
  return broken.map(
    ({ table, parent, count }) => `Rows of ${table} refer to ${parent} that are gone (${count})`,
  )
}

/** Each comparison is one statement, and so sees one moment of a shop that goes on selling. */
const bookRules: Record<string, ((db: Db) => Promise<string[]>)[]> = {
  references: [checkReferences],
  stock: [checkStock, checkUnitsSold],
  orders: [checkOrderTotals, checkOrderNumbers, checkOrderTallies, checkReturnedUnits, checkRefunds],
  coupons: [checkCouponUses],
  invoices: [checkInvoiceNumbers, checkInvoicedAmounts],
  couriers: [checkParcelSums, checkCashOwed],
}

const under = (rule: string, messages: string[]): Problem[] => messages.map((message) => ({ rule, message }))

export async function checkBooks(db: Db): Promise<Problem[]> {
  const problems: Problem[][] = []
  for (const [rule, checks] of Object.entries(bookRules)) {
    for (const check of checks) problems.push(under(rule, (await check(db)).toSorted()))
  }
  return problems.flat()
}

/** Everything that is wrong with a shop. It changes nothing. */
export async function checkShop(shop: Shop, onProgress?: (fraction: number) => void): Promise<Problem[]> {
  const damage = await engineOf(shop.database.read).findDamage(shop.database.read)
  // Sums over a damaged database would prove nothing.
  if (damage.length > 0) return under('database', damage)
  return [
    ...(await checkBooks(shop.database.read)),
    ...under('pictures', await checkPictures(shop, onProgress)),
  ]
}
