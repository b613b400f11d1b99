import { useLocation, useNavigate } from 'react-router-dom'

interface Recovery {
  email?: string
  /** Proves that the code was right. */
  ticket?: string
}

/** What one recovery page hands to the next. It lives in the tab's history, so it survives a reload. */
export function useRecovery() {
  const location = useLocation()
  const navigate = useNavigate()
  const recovery = (location.state ?? {}) as Recovery
  return {
    ...recovery,
    goTo: (path: string, state: Recovery) => navigate(path + location.search, { state, replace: true }),
  }
}
