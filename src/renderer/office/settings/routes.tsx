import type { RouteObject } from 'react-router-dom'
import { needs } from '../frame/frame'
import { DefaultPage } from '../ui/default-page'
import { settingsSections } from './sections'

export const settingsRoute: RouteObject = {
  path: 'settings',
  handle: needs('manageSettings', 'settings'),
  lazy: { Component: async () => (await import('./settings-page')).SettingsPage },
  children: [
    { index: true, element: <DefaultPage path={settingsSections[0].path} /> },
    ...settingsSections.map(({ path, load }) => ({ path, lazy: { Component: load } })),
  ],
}
