import { listed, sortIndexes, trigger } from '../building-blocks'
import { tallyCustomers } from '../customer-totals'

export const calls = [
  `create table customers (${listed},
    phone text not null,
    name text not null,
    "nameKey" text not null,
    city text not null,
    "cityKey" text not null,
    "searchText" text not null,
    "orderCount" integer not null,
    deliveries integer not null,
    refusals integer not null,
    "refusalRate" real,
    "spentCentimes" integer not null,
    "lastOrderAt" text not null,
    "blacklistReason" text) strict`,
  ...sortIndexes(
    'customers',
    [
      'nameKey',
      'cityKey',
      'orderCount',
      'deliveries',
      'refusals',
      'refusalRate',
      'spentCentimes',
      'lastOrderAt',
    ],
    ['orderCount', 'refusals', 'blacklistReason'],
  ),
  // A search reads this instead of the table, which is three times the size.
  { sqlite: ['create index customers_search on customers ("searchText", "orderCount", "blacklistReason")'] },
  { postgres: ['create index customers_by_rate_nulls_first on customers ("refusalRate" nulls first, seq)'] },
  // As triggers, the totals follow every write to an order: a step, an edit, an undo.
  trigger(
    'customers_order_placed',
    'after insert on orders',
    `${tallyCustomers('"phoneKey" = new."phoneKey"')};`,
  ),
  trigger(
    'customers_order_changed',
    'after update on orders',
    `update customers set "orderCount" = 0, deliveries = 0, refusals = 0, "refusalRate" = null, "spentCentimes" = 0
      where id = '00000000000000' || old."phoneKey" and old."phoneKey" <> new."phoneKey";
    ${tallyCustomers('"phoneKey" in (old."phoneKey", new."phoneKey")')};`,
    `(old."phoneKey", old.status, old."totalCentimes", old."customerName", old.city)
      <> (new."phoneKey", new.status, new."totalCentimes", new."customerName", new.city)`,
  ),

  `create table calls (
    "orderSeq" integer primary key references orders (seq),
    attempts integer not null,
    "callAt" text,
    "isPromised" integer not null,
    note text) strict`,
  `create index calls_due on calls ("callAt")`,
  `create table "callHolds" (
    phone text primary key,
    "orderId" text not null references orders (id),
    seat text not null,
    "sessionId" text not null,
    "expiresAt" text not null) strict`,
]
