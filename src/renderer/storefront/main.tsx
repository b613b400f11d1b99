import './theme.css'
import { QueryClientProvider } from '@tanstack/react-query'
import { StrictMode } from 'react'
import { createRoot } from 'react-dom/client'
import { RouterProvider } from 'react-router-dom'
import { host } from '@renderer/host/visitor-host'
import { startI18n } from '@renderer/locales/start-i18n'
import { followPreview, isInPreview } from './follow-preview'
import { awaitFontsBriefly } from './fonts'
import { forgetCanonicalOnLeaving } from './forget-canonical'
import { homeLayoutQuery } from './home/layout'
import { queryClient, shopQuery } from './queries'
import { router } from './router'
import { rememberSearch } from './search/remember-search'

// Asked for now, the first answers travel together with the language file.
void queryClient.prefetchQuery(shopQuery)
if (location.pathname === '/') void queryClient.prefetchQuery(homeLayoutQuery)

await startI18n(
  import.meta.glob('../locales/*/{storefront,shopper}.json', { import: 'default' }),
  host.preferences,
  { onDemand: ['shopper'] },
)
await awaitFontsBriefly()
forgetCanonicalOnLeaving(router)
if (isInPreview) followPreview(router, queryClient)
else await rememberSearch(router, host.preferences)

createRoot(document.getElementById('root') ?? document.body).render(
  <StrictMode>
    <QueryClientProvider client={queryClient}>
      <RouterProvider router={router} />
    </QueryClientProvider>
  </StrictMode>,
)
