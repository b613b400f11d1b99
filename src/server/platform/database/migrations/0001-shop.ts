import type { Db } from '../tables'
import { accounts } from './0001-shop/accounts'
import { calls } from './0001-shop/calls'
import { catalog } from './0001-shop/catalog'
import { couriers } from './0001-shop/couriers'
import { history } from './0001-shop/history'
import { invoices } from './0001-shop/invoices'
import { orders } from './0001-shop/orders'
import { platform } from './0001-shop/platform'
import { returns } from './0001-shop/returns'
import { reports } from './0001-shop/reports'
import { selling } from './0001-shop/selling'
import { runStatements } from './statements'

const parts = [
  // A part comes after those whose tables it refers to.
  platform,
  accounts,
  catalog,
  selling,
  orders,
  calls,
  returns,
  couriers,
  invoices,
  history,
  reports,
]

export const createShop = (tx: Db): Promise<void> => runStatements(tx, parts.flat())
