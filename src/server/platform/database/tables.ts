import type { Kysely } from 'kysely'
import type { AccountTables } from './tables/accounts'
import type { CallTables } from './tables/calls'
import type { CatalogTables } from './tables/catalog'
import type { Flag } from './tables/columns'
import type { CourierTables } from './tables/couriers'
import type { HistoryTables } from './tables/history'
import type { InvoiceTables } from './tables/invoices'
import type { OrderTables } from './tables/orders'
import type { PlatformTables } from './tables/platform'
import type { ReturnTables } from './tables/returns'
import type { SellingTables } from './tables/selling'

export type { Flag }
export const flag = (value: boolean): Flag => (value ? 1 : 0)

export interface Tables
  extends
    // One for each part of the migration.
    PlatformTables,
    AccountTables,
    CatalogTables,
    SellingTables,
    OrderTables,
    CallTables,
    ReturnTables,
    CourierTables,
    InvoiceTables,
    HistoryTables {}

/** The read handle, or a transaction's own. */
export type Db = Kysely<Tables>
