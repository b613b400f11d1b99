import type { RouteObject } from 'react-router-dom'
import { needs } from '../frame/frame'

export const courierRoutes: RouteObject = {
  path: 'couriers',
  handle: needs('manageOrders', 'couriers'),
  children: [
    {
      lazy: { Component: async () => (await import('./balances-page')).BalancesPage },
      children: [
        { index: true, element: null },
        {
          path: 'new',
          lazy: { Component: async () => (await import('./courier-drawers')).AddCourierDrawer },
        },
        {
          path: 'edit/:id',
          lazy: { Component: async () => (await import('./courier-drawers')).EditCourierDrawer },
        },
      ],
    },
    {
      path: 'parcels',
      lazy: { Component: async () => (await import('./parcels/parcels-page')).ParcelsPage },
      children: [
        { index: true, element: null },
        {
          path: ':id',
          lazy: { Component: async () => (await import('./parcels/parcel-drawer')).ParcelDrawer },
        },
      ],
    },
    {
      path: 'hand-overs',
      lazy: { Component: async () => (await import('./hand-over/hand-overs-page')).HandOversPage },
      children: [
        { index: true, element: null },
        {
          path: ':id',
          lazy: { Component: async () => (await import('./hand-over/hand-over-drawer')).HandOverDrawer },
        },
      ],
    },
    {
      path: 'hand-over',
      lazy: { Component: async () => (await import('./hand-over/new-hand-over-page')).NewHandOverPage },
    },
    {
      path: 'statements',
      handle: needs('settlePayments'),
      lazy: { Component: async () => (await import('./statement/statements-page')).StatementsPage },
    },
    {
      path: 'import',
      handle: needs('settlePayments'),
      lazy: { Component: async () => (await import('./statement/import-page')).ImportStatementPage },
    },
  ],
}
