import '@fontsource-variable/inter/wght.css'
import '@fontsource-variable/noto-sans-arabic/wght.css'
import './theme.css'
import { QueryClientProvider } from '@tanstack/react-query'
import { StrictMode } from 'react'
import { createRoot } from 'react-dom/client'
import { RouterProvider } from 'react-router-dom'
import { host } from '@renderer/host/visitor-host'
import { startI18n } from '@renderer/locales/start-i18n'
import { followPreview, isInPreview } from './follow-preview'
import { queryClient } from './queries'
import { router } from './router'

await startI18n(import.meta.glob('../locales/*/storefront.json', { import: 'default' }), host.preferences)
if (isInPreview) followPreview(router, queryClient)

createRoot(document.getElementById('root') ?? document.body).render(
  <StrictMode>
    <QueryClientProvider client={queryClient}>
      <RouterProvider router={router} />
    </QueryClientProvider>
  </StrictMode>,
)
