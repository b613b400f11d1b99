import type { DataRouter } from 'react-router-dom'

/** A phone's Share button sends the canonical address, which the server wrote for the first page alone. */
export function forgetCanonicalOnLeaving(router: DataRouter): void {
  const firstKey = router.state.location.key
  router.subscribe(({ location }) => {
    if (location.key !== firstKey) document.querySelector('link[rel=canonical]')?.remove()
  })
}
