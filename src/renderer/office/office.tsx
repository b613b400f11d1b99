import { QueryClientProvider } from '@tanstack/react-query'
import { createBrowserRouter, RouterProvider } from 'react-router-dom'
import type { ShopsOverview } from '@shared/desktop/shops'
import { queryClient } from './data/query-client'
import { routes } from './routes'
import { OfficeTheme } from './theme/office-theme'
import { Loading } from './ui/notice'
import { ShopGate } from './welcome/shop-gate'

const router = createBrowserRouter(routes)

export function Office({ overview }: { overview?: ShopsOverview }) {
  return (
    <QueryClientProvider client={queryClient}>
      <OfficeTheme>
        <ShopGate first={overview}>
          <RouterProvider router={router} />
        </ShopGate>
      </OfficeTheme>
    </QueryClientProvider>
  )
}

export function OfficeLoading() {
  return (
    <OfficeTheme>
      <Loading />
    </OfficeTheme>
  )
}
