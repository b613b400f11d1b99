import { trigger } from '../building-blocks'
import { tallyCustomers } from '../customer-totals'

const tallyItsCustomer = tallyCustomers(
  '"phoneKey" = (select "phoneKey" from orders where id = new."orderId")',
)

export const returns = [
  `create table returns (
    seq integer primary key,
    id text not null unique,
    "createdAt" text not null,
    "updatedAt" text not null,
    "isDeleted" integer not null,
    "orderId" text not null references orders (id),
    "isByStep" integer not null,
    "refundCentimes" integer not null check ("refundCentimes" >= 0),
    note text) strict`,
  `create index returns_order on returns ("orderId")`,
  trigger(
    'customers_refunded',
    'after insert on returns',
    `${tallyItsCustomer};`,
    'new."refundCentimes" > 0',
  ),
  trigger('customers_refund_changed', 'after update on returns', `${tallyItsCustomer};`),
  `create table "returnLines" (
    "returnId" text not null references returns (id),
    "lineId" text not null,
    "productId" text not null,
    restocked integer not null check (restocked >= 0),
    "writtenOff" integer not null check ("writtenOff" >= 0),
    primary key ("returnId", "lineId")) strict`,
]
