// First, so that the office's own styles win.
import 'antd/dist/antd.css'
import { QueryClientProvider } from '@tanstack/react-query'
import { StrictMode } from 'react'
import { createRoot } from 'react-dom/client'
import { createBrowserRouter, RouterProvider } from 'react-router-dom'
import type { ShopsOverview } from '@shared/desktop/shops'
import { queryClient } from './data/query-client'
import { routes } from './routes'
import { OfficeTheme } from './theme/office-theme'
import { Loading } from './ui/notice'
import { ShopGate } from './welcome/shop-gate'

const spinnerAfterMs = 400

const router = createBrowserRouter(routes)

function Office({ overview }: { overview?: ShopsOverview }) {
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

function OfficeLoading() {
  return (
    <OfficeTheme>
      <Loading />
    </OfficeTheme>
  )
}

export async function showOffice(resuming?: Promise<ShopsOverview>): Promise<void> {
  const element = document.getElementById('root')
  if (!element) throw new Error('The page has no #root element')
  const root = createRoot(element)

  const spinner = setTimeout(() => root.render(<OfficeLoading />), spinnerAfterMs)
  const overview = await resuming
  clearTimeout(spinner)
  root.render(
    <StrictMode>
      <Office overview={overview} />
    </StrictMode>,
  )
}
