import type { DataRouter } from 'react-router-dom'
import type { Preferences } from '@renderer/host/host'
import { readSearch, writeSearch } from './search'

const preference = 'search'

/** A visit that begins at the bare product list takes up the last search. Links inside the shop mean what they say. */
export async function rememberSearch(router: DataRouter, preferences: Preferences): Promise<void> {
  const { pathname, search } = router.state.location
  const remembered = preferences.get(preference)
  if (pathname === '/products' && !search && remembered) {
    await router.navigate({ pathname, search: remembered }, { replace: true })
  }

  router.subscribe(({ location }) => {
    if (location.pathname !== '/products') return
    preferences.set(preference, writeSearch(readSearch(new URLSearchParams(location.search))).toString())
  })
}
