// First, so that the office's own styles win.
import 'antd/dist/antd.css'
import { QueryClientProvider } from '@tanstack/react-query'
import { type ReactNode, StrictMode } from 'react'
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

export async function showOffice(resuming?: Promise<ShopsOverview>): Promise<void> {
  const element = document.getElementById('root')
  if (!element) throw new Error('The page has no #root element')
  const root = createRoot(element)

  function show(content: ReactNode): void {
    root.render(
      <StrictMode>
        <QueryClientProvider client={queryClient}>
          <OfficeTheme>{content}</OfficeTheme>
        </QueryClientProvider>
      </StrictMode>,
    )
  }

  // The theme is worked out while the shop answers.
  show(null)
  const spinner = setTimeout(() => show(<Loading />), spinnerAfterMs)
  const overview = await resuming
  clearTimeout(spinner)
  show(
    <ShopGate first={overview}>
      <RouterProvider router={router} />
    </ShopGate>,
  )
}
