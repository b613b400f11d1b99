import { queryOptions } from '@tanstack/react-query'
import { useOutletContext } from 'react-router-dom'
import type { SettingsOverview } from '@shared/settings'
import { api } from '../api'
import { keys } from '../data/query-keys'

export const settingsQuery = queryOptions({
  queryKey: [...keys.shop, 'settings'],
  queryFn: ({ signal }) => api.settings.read(signal),
})

/** What shoppers are offered in fact. It is small, so the side menu can read it too. */
export const storefrontQuery = queryOptions({
  queryKey: [...keys.shop, 'storefront'],
  queryFn: ({ signal }) => api.storefront(signal),
})

export interface LoadedSettings extends SettingsOverview {
  /** Moves on with every reading, even one that finds nothing new. */
  readAt: number
}

/** For the sections of the settings page, which shows none before they have arrived. */
export const useSettings = (): LoadedSettings => useOutletContext()
