import type { RouteObject } from 'react-router-dom'
import { courierRoutes } from './couriers/routes'
import { ErrorScreen, NotFound } from './frame/dead-ends'
import { Frame, Home, needs } from './frame/frame'
import { SessionGate } from './session/session-gate'
import { settingsRoute } from './settings/routes'
import { staffRoutes } from './staff/routes'
import { warehouseRoutes } from './stock/routes'
import { taxonomyRoutes } from './taxonomy/routes'
import { Loading } from './ui/notice'

/** A list is a route without a path, so that it stays mounted, and keeps its place, under its drawers. */
const lists: RouteObject[] = [
  {
    handle: needs('manageOrders'),
    lazy: { Component: async () => (await import('./orders/orders-page')).OrdersPage },
    children: [
      { path: 'allorders', element: null },
      {
        path: 'neworder',
        handle: needs('manageOrders', 'order-status'),
        lazy: { Component: async () => (await import('./order-form/order-drawers')).NewOrderDrawer },
      },
      {
        path: 'editorder/:id',
        handle: needs('manageOrders', 'order-status'),
        lazy: { Component: async () => (await import('./order-form/order-drawers')).EditOrderDrawer },
      },
      {
        path: 'orders/:id',
        lazy: { Component: async () => (await import('./orders/order-drawer')).OrderDrawer },
      },
    ],
  },
  {
    lazy: { Component: async () => (await import('./products/products-page')).ProductsPage },
    children: [
      { path: 'allproducts', element: null },
      {
        path: 'addproduct',
        handle: needs('createProducts'),
        lazy: { Component: async () => (await import('./product-form/product-drawers')).AddProductDrawer },
      },
      {
        path: 'editproduct/:id',
        lazy: { Component: async () => (await import('./product-form/product-drawers')).EditProductDrawer },
      },
    ],
  },
  {
    handle: needs('manageCoupons'),
    lazy: { Component: async () => (await import('./coupons/coupons-page')).CouponsPage },
    children: [
      { path: 'addcoupon', element: null },
      {
        path: 'editcoupon/:id',
        lazy: { Component: async () => (await import('./coupons/coupon-forms')).EditCouponDrawer },
      },
    ],
  },
  {
    handle: needs('hideReviews', 'hide-reviews'),
    lazy: { Component: async () => (await import('./reviews/reviews-page')).ReviewsPage },
    children: [
      { path: 'reviews', element: null },
      {
        path: 'reviews/:id',
        lazy: { Component: async () => (await import('./reviews/review-drawer')).ReviewDrawer },
      },
    ],
  },
  {
    handle: needs('enterOffice', 'activity'),
    lazy: { Component: async () => (await import('./activity/activity-page')).ActivityPage },
    children: [
      { path: 'activity', element: null },
      {
        path: 'activity/:id',
        lazy: { Component: async () => (await import('./activity/activity-drawer')).ActivityDrawer },
      },
    ],
  },
  {
    handle: needs('keepAccounts', 'papers'),
    lazy: { Component: async () => (await import('./accounts/accounts-page')).AccountsPage },
    children: [
      { path: 'accounts', element: null },
      {
        path: 'accounts/:id',
        lazy: { Component: async () => (await import('./accounts/invoice-drawer')).InvoiceDrawer },
      },
    ],
  },
  {
    path: 'confirm',
    handle: needs('manageOrders', 'calls'),
    lazy: { Component: async () => (await import('./confirm/confirm-page')).ConfirmPage },
    children: [
      {
        path: ':id',
        lazy: { Component: async () => (await import('./confirm/change-drawer')).ChangeDrawer },
      },
    ],
  },
  {
    path: 'customers',
    handle: needs('manageOrders', 'customers'),
    lazy: { Component: async () => (await import('./customers/customers-page')).CustomersPage },
    children: [
      {
        path: ':id',
        lazy: { Component: async () => (await import('./customers/customer-drawer')).CustomerDrawer },
      },
    ],
  },
  ...taxonomyRoutes,
  ...warehouseRoutes,
  courierRoutes,
  {
    path: 'photos',
    handle: needs('editPictures'),
    lazy: { Component: async () => (await import('./photos/photos-page')).PhotosPage },
  },
  {
    path: 'import',
    handle: needs('manageCatalog', 'import'),
    lazy: { Component: async () => (await import('./import/import-page')).ImportPage },
  },
  ...staffRoutes,
  settingsRoute,
]

export const routes: RouteObject[] = [
  {
    path: '/admin',
    errorElement: <ErrorScreen />,
    hydrateFallbackElement: <Loading />,
    children: [
      {
        path: 'setup',
        lazy: { Component: async () => (await import('./session/setup-screen')).SetupScreen },
      },
      {
        element: (
          <SessionGate>
            <Frame />
          </SessionGate>
        ),
        children: [
          { index: true, element: <Home />, errorElement: <ErrorScreen /> },
          { errorElement: <ErrorScreen />, children: lists },
          { path: '*', element: <NotFound /> },
        ],
      },
    ],
  },
]
