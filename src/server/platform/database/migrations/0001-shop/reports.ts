/** They hold all that the sales report reads, so that it visits no table. */
export const reports = [
  `create index orders_figures on orders ("createdAt", status, id, "cityKey", city,
    "confirmedAt", "deliveredAt", "paymentMethod", "paidAt", "totalCentimes")`,
  `create index "orderLines_figures" on "orderLines" ("orderId", "productId", quantity, "unitCentimes")`,
  `create index parcels_figures on parcels ("orderId", "isDeleted", "courierId", state)`,
]
