/** They hold all that the sales report reads, in the order in which it groups it, so that it visits no table and sorts little. */
export const reports = [
  `create index orders_figures on orders ("createdAt", status, id, "cityKey")`,
  `create index orders_city_figures on orders ("cityKey", "createdAt", status, id, city,
    "confirmedAt", "deliveredAt", "paymentMethod", "paidAt", "totalCentimes")`,
  `create index "orderLines_figures" on "orderLines" ("orderId", "productId", quantity, "unitCentimes", id)`,
  `create index parcels_figures on parcels ("courierId", "isDeleted", "orderedAt", "orderId", state)`,
]
