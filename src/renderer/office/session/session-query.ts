import { queryOptions } from '@tanstack/react-query'
import { api } from '../api'
import { isRefusal, type Session } from '../data/query-client'
import { keys } from '../data/query-keys'

export const sessionQuery = queryOptions({
  queryKey: keys.session,
  async queryFn(): Promise<Session> {
    try {
      return { user: await api.session.me(), hasEnded: false }
    } catch (error) {
      if (isRefusal(error, 'signed-out')) return null
      throw error
    }
  },
  // Asked once. A session that ends later shows in the event stream or the next refusal, which leaves the screen as it is.
  staleTime: Infinity,
  // A new session of the same person is still a new one: what was refused under the old one says nothing about it.
  structuralSharing: false,
})
