import type { ComponentType } from 'react'
import { createBrowserRouter, type LoaderFunctionArgs, type RouteObject } from 'react-router-dom'
import { paymentPagePath } from '@shared/pages'
import { legalPaths } from '@shared/storefront-paths'
import { CrashPage } from './errors/crash-page'
import { NotFoundPage } from './errors/not-found-page'
import { NotLoadedPage } from './errors/not-loaded-page'
import { GroupProductsPage } from './groups/group-products-page'
import { GroupsPage } from './groups/groups-page'
import { HomePage } from './home/home-page'
import { Shell } from './layout/shell'
import { LegalPage } from './legal/legal-page'
import { paths } from './paths'
import { productQuery, queryClient } from './queries'
import { SearchPage } from './search/search-page'
import { withShopperWords } from './session/on-demand'

/** A route whose code and words are fetched at its first visit, so that the home page does not carry them. */
function onDemand<Name extends string>(
  load: () => Promise<Record<NoInfer<Name>, ComponentType>>,
  name: Name,
): Pick<RouteObject, 'lazy' | 'hydrateFallbackElement'> {
  return {
    async lazy() {
      try {
        return { Component: (await withShopperWords(load()))[name] }
      } catch (error) {
        console.error(error)
        return { Component: NotLoadedPage }
      }
    },
    hydrateFallbackElement: <></>,
  }
}

/** Has the product travel beside its page's code, and not after it. */
function prefetchProduct({ params }: LoaderFunctionArgs): null {
  void queryClient.prefetchQuery(productQuery(params.id ?? ''))
  return null
}

const shopperRoutes: RouteObject[] = [
  { path: paths.login, ...onDemand(() => import('./auth/login-page'), 'LoginPage') },
  { path: paths.register, ...onDemand(() => import('./auth/register-page'), 'RegisterPage') },
  {
    path: paths.forgotPassword,
    ...onDemand(() => import('./auth/forgot-password-page'), 'ForgotPasswordPage'),
  },
  { path: paths.verifyCode, ...onDemand(() => import('./auth/verify-code-page'), 'VerifyCodePage') },
  { path: paths.resetPassword, ...onDemand(() => import('./auth/reset-password-page'), 'ResetPasswordPage') },
  { path: paths.cart, ...onDemand(() => import('./cart/cart-page'), 'CartPage') },
  { path: paymentPagePath(':token'), ...onDemand(() => import('./checkout/payment-page'), 'PaymentPage') },
  {
    ...onDemand(() => import('./session/require-shopper'), 'RequireShopper'),
    children: [
      { path: paths.checkout, ...onDemand(() => import('./checkout/checkout-page'), 'CheckoutPage') },
      {
        ...onDemand(() => import('./account/account-layout'), 'AccountLayout'),
        children: [
          { path: paths.orders, ...onDemand(() => import('./account/orders-page'), 'OrdersPage') },
          { path: paths.favorites, ...onDemand(() => import('./favorites/favorites-page'), 'FavoritesPage') },
          { path: paths.profile, ...onDemand(() => import('./account/profile-page'), 'ProfilePage') },
        ],
      },
    ],
  },
]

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
      {
        path: '/products/:id',
        loader: prefetchProduct,
        ...onDemand(() => import('./product/product-page'), 'ProductPage'),
      },
      { path: legalPaths.terms, element: <LegalPage kind="terms" /> },
      { path: legalPaths.privacy, element: <LegalPage kind="privacy" /> },
      ...shopperRoutes,
      { path: '*', element: <NotFoundPage /> },
    ],
  },
])
