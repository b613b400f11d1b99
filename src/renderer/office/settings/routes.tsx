import { Navigate, type RouteObject } from 'react-router-dom'
import { needs } from '../frame/frame'
import { settingsSections } from './sections'

export const settingsRoute: RouteObject = {
  path: 'settings',
  handle: needs('manageSettings', 'settings'),
  lazy: { Component: async () => (await import('./settings-page')).SettingsPage },
  children: [
    { index: true, element: <Navigate to={settingsSections[0].path} replace /> },
    ...settingsSections.map(({ path, load }) => ({ path, lazy: { Component: load } })),
  ],
}
