/** `orderTallies` says how many orders there are of each kind, so that the list's tabs need not count them. */

export const kindOf = (order: 'old' | 'new' | 'orders'): string =>
  `${order}.status, ${order}.source, ${order}."paymentMethod", case when ${order}."paidAt" is null then 0 else 1 end`

export const addToTally = (order: 'old' | 'new', count: number): string => `
  insert into "orderTallies" values (${kindOf(order)}, ${count})
  on conflict (status, source, "paymentMethod", "isPaid") do update set count = "orderTallies".count + excluded.count;`

/** For orders that were loaded with the triggers off. */
export const tallyOrders = `
  insert into "orderTallies" select ${kindOf('orders')}, count(*) from orders group by 1, 2, 3, 4
  on conflict (status, source, "paymentMethod", "isPaid") do update set count = excluded.count`
