import { listed, searchIndexes, sortIndexes } from '../building-blocks'
import type { Statement } from '../statements'

const neverChanges = `'An issued invoice never changes'`

const forbid = (statement: string): Statement => ({
  sqlite: [
    `create trigger invoices_no_${statement} before ${statement} on invoices
    begin select raise(abort, ${neverChanges}); end`,
  ],
  postgres: [
    `create or replace function invoices_never_change() returns trigger language plpgsql
      as $$ begin raise ${neverChanges}; end $$`,
    `create trigger invoices_no_${statement} before ${statement} on invoices
      for each row execute function invoices_never_change()`,
  ],
})

export const invoices = [
  `insert into counters values ('invoice', 0), ('creditNote', 0)`,
  `create table invoices (${listed},
    kind text not null,
    number integer not null,
    day text not null,
    "orderId" text not null references orders (id),
    "saleKey" text not null,
    "signedCentimes" integer not null,
    content text not null,
    "searchText" text not null,
    unique (kind, number)) strict`,
  `create index invoices_order on invoices ("orderId")`,
  `create index invoices_day on invoices (day)`,
  ...sortIndexes('invoices', ['createdAt', 'signedCentimes'], ['kind', 'day']),
  ...searchIndexes('invoices'),
  forbid('update'),
  forbid('delete'),
]
