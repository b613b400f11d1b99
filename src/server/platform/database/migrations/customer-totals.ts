const refusal = `status in ('refused', 'returned') and "deliveredAt" is null`

/** What an order has brought in. */
export const totalLessRefunds = `"totalCentimes" - coalesce(
  (select sum("refundCentimes") from returns where "orderId" = orders.id and returns."isDeleted" = 0), 0)`

/** Works out afresh the rows of the customers whose orders meet a condition on `phoneKey`. The latest order names them. */
export const tallyCustomers = (phones: string): string => `
  insert into customers (id, phone, "createdAt", "updatedAt", name, "nameKey", city, "cityKey", "searchText",
    "orderCount", deliveries, refusals, "refusalRate", "spentCentimes", "lastOrderAt")
  select '00000000000000' || phone, phone, "firstOrderAt", "changedAt", "customerName", "customerKey", city, "cityKey",
    "customerKey" || ' ' || phone || ' ' || "cityKey" || ' ' || lower("customerEmail"),
    "orderCount", deliveries, refusals, 1.0 * refusals / nullif(deliveries + refusals, 0), spent, latest."createdAt"
  from (
    select "phoneKey" as phone, min("createdAt") as "firstOrderAt", max("updatedAt") as "changedAt",
      max(seq) as "latestSeq", count(*) as "orderCount", count("deliveredAt") as deliveries,
      count(*) filter (where ${refusal}) as refusals,
      coalesce(sum(${totalLessRefunds}) filter (where status = 'delivered'), 0) as spent
    from orders where ${phones} group by "phoneKey") as totals
  join orders as latest on latest.seq = "latestSeq"
  where phone <> ''
  on conflict (id) do update set
    ("createdAt", "updatedAt", name, "nameKey", city, "cityKey", "searchText",
      "orderCount", deliveries, refusals, "refusalRate", "spentCentimes", "lastOrderAt") =
    (excluded."createdAt", excluded."updatedAt", excluded.name, excluded."nameKey", excluded.city, excluded."cityKey",
      excluded."searchText", excluded."orderCount", excluded.deliveries, excluded.refusals, excluded."refusalRate",
      excluded."spentCentimes", excluded."lastOrderAt")`
