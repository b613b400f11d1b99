import { createBrowserRouter } from 'react-router-dom'
import { legalPaths } from '@shared/storefront-paths'
import { CrashPage } from './errors/crash-page'
import { NotFoundPage } from './errors/not-found-page'
import { GroupProductsPage } from './groups/group-products-page'
import { GroupsPage } from './groups/groups-page'
import { HomePage } from './home/home-page'
import { Shell } from './layout/shell'
import { LegalPage } from './legal/legal-page'
import { ProductPage } from './product/product-page'
import { SearchPage } from './search/search-page'

export const router = createBrowserRouter([
  {
    element: <Shell />,
    errorElement: <CrashPage />,
    children: [
      { path: '/', element: <HomePage /> },
      { path: '/allcategory', element: <GroupsPage key="categories" kind="categories" /> },
      { path: '/allbrand', element: <GroupsPage key="brands" kind="brands" /> },
      { path: '/products', element: <SearchPage /> },
      { path: '/products/category/:id', element: <GroupProductsPage kind="categories" /> },
      { path: '/products/brand/:id', element: <GroupProductsPage kind="brands" /> },
      { path: '/products/:id', element: <ProductPage /> },
      { path: legalPaths.terms, element: <LegalPage kind="terms" /> },
      { path: legalPaths.privacy, element: <LegalPage kind="privacy" /> },
      { path: '*', element: <NotFoundPage /> },
    ],
  },
])
