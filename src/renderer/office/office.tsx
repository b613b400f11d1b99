import { QueryClientProvider } from '@tanstack/react-query'
import { createBrowserRouter, RouterProvider } from 'react-router-dom'
import { queryClient } from './data/query-client'
import { routes } from './routes'
import { OfficeTheme } from './theme/office-theme'
import { ShopGate } from './welcome/shop-gate'

const router = createBrowserRouter(routes)

export function Office() {
  return (
    <QueryClientProvider client={queryClient}>
      <OfficeTheme>
        <ShopGate>
          <RouterProvider router={router} />
        </ShopGate>
      </OfficeTheme>
    </QueryClientProvider>
  )
}
