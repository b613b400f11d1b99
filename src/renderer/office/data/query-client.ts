import { MutationCache, QueryCache, QueryClient } from '@tanstack/react-query'
import { ApiError } from '@renderer/api/api-error'
import type { User } from '@shared/models'
import { host } from '@renderer/host/office-host'
import { keys } from './query-keys'

/** `hasEnded` means that the server no longer knows this person, whose work is still on the screen. */
export type Session = { user: User; hasEnded: boolean } | null

export const isRefusal = (error: unknown, ...codes: ApiError['code'][]): error is ApiError =>
  error instanceof ApiError && codes.includes(error.code)

export function markSessionEnded(): void {
  queryClient.setQueryData<Session>(keys.session, (session) => session && { ...session, hasEnded: true })
}

function noticeEndedSession(error: Error): void {
  if (isRefusal(error, 'signed-out')) markSessionEnded()
}

/** Long enough for what has been read to be drawn. */
const drawingMs = 100
let ownRefreshes = 0

export function countAsOwnDoing(refreshing: Promise<void>): void {
  ownRefreshes += 1
  void refreshing.then(() => setTimeout(() => (ownRefreshes -= 1), drawingMs))
}

const refreshShop = (): void => countAsOwnDoing(queryClient.invalidateQueries({ queryKey: keys.shop }))

/** Whether a difference that shows up now is this person's own work, and not a colleague's. */
export const isOwnDoing = (): boolean => ownRefreshes > 0 || queryClient.isMutating() > 0

export const queryClient: QueryClient = new QueryClient({
  queryCache: new QueryCache({ onError: noticeEndedSession }),
  mutationCache: new MutationCache({
    onSuccess() {
      refreshShop()
      host.refreshPreview()
    },
    onError(error) {
      noticeEndedSession(error)
      // These refusals mean that the screen is out of date.
      if (isRefusal(error, 'impossible-step', 'not-found', 'conflict', 'selection-changed')) refreshShop()
    },
  }),
  defaultOptions: {
    // The shop may be on this computer, so the browser's idea of being offline says nothing.
    queries: {
      networkMode: 'always',
      refetchOnReconnect: true,
      staleTime: 5000,
      retry: (failures, error) => failures < 1 && isRefusal(error, 'network', 'busy'),
    },
    // A finished mutation is never read again, and its functions hold the whole page that made it.
    mutations: { networkMode: 'always', gcTime: 1000 },
  },
})
