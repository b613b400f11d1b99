import type { RouteObject } from 'react-router-dom'
import { needs } from '../frame/frame'

export const staffRoutes: RouteObject[] = [
  {
    path: 'staff',
    handle: needs('manageStaff', 'staff'),
    lazy: { Component: async () => (await import('./staff-page')).StaffPage },
    children: [
      { path: 'new', lazy: { Component: async () => (await import('./staff-drawers')).AddMemberDrawer } },
      { path: ':id', lazy: { Component: async () => (await import('./staff-drawers')).EditMemberDrawer } },
    ],
  },
  {
    path: 'profile',
    handle: needs('enterOffice', 'staff'),
    lazy: { Component: async () => (await import('./own-account-page')).OwnAccountPage },
  },
]
