import type { RouteObject } from 'react-router-dom'
import { needs } from '../frame/frame'

export const warehouseRoutes: RouteObject[] = [
  {
    path: 'pack',
    handle: needs('manageOrders', 'warehouse'),
    lazy: { Component: async () => (await import('../pack/pack-page')).PackPage },
  },
  {
    path: 'returns',
    handle: needs('manageOrders', 'warehouse'),
    lazy: { Component: async () => (await import('../returns/returns-page')).ReturnsPage },
  },
  {
    path: 'stock',
    handle: needs('manageStock', 'warehouse'),
    children: [
      { path: 'receive', lazy: { Component: async () => (await import('./receive-page')).ReceivePage } },
      { path: 'count', lazy: { Component: async () => (await import('./count-page')).CountPage } },
      {
        lazy: { Component: async () => (await import('./stock-page')).StockPage },
        children: [
          { index: true, element: null },
          {
            path: 'products/:id',
            lazy: { Component: async () => (await import('./stock-drawer')).StockDrawer },
          },
        ],
      },
    ],
  },
]
