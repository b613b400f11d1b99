import { useCallback } from 'react'
import { useNavigate } from 'react-router-dom'

/** Moves between a list and its drawers, keeping the list's search, filters and sort in the address. */
export function useGoTo(): (pathname: string) => void {
  const navigate = useNavigate()
  return useCallback((pathname) => void navigate({ pathname, search: window.location.search }), [navigate])
}
