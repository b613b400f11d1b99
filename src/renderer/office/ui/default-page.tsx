import { Navigate, useNavigation } from 'react-router-dom'

/** Leads on from an address that has no page of its own, unless one has been chosen meanwhile and is loading. */
export function DefaultPage({ path }: { path: string }) {
  const { state } = useNavigation()
  return state === 'idle' ? <Navigate to={path} replace /> : null
}
