import { useMutation } from '@tanstack/react-query'
import { createContext, use } from 'react'
import { useTranslation } from 'react-i18next'
import type { User } from '@shared/models'
import { host } from '@renderer/host/office-host'
import { queryClient } from '../data/query-client'
import { keys } from '../data/query-keys'
import { useToast } from '../ui/use-toast'
import { sessionQuery } from './session-query'

export function beginSession(user: User): void {
  const roleBefore = queryClient.getQueryData(sessionQuery.queryKey)?.user.role
  queryClient.setQueryData(sessionQuery.queryKey, { user, hasEnded: false })
  if (!roleBefore || roleBefore === user.role) return
  // What was read under the old role may hold costs.
  void queryClient.resetQueries({ queryKey: keys.shop })
  void queryClient.invalidateQueries({ queryKey: keys.edited })
}

export function useSignOut() {
  const { t } = useTranslation('office')
  const toast = useToast()
  return useMutation({
    mutationFn: () => host.signOut(),
    onSuccess() {
      queryClient.setQueryData(sessionQuery.queryKey, null)
      // The next person may have fewer rights.
      queryClient.removeQueries({ queryKey: keys.shop })
    },
    onError: () => toast.failure(t('session.logOutFailed')),
  })
}

export const UserContext = createContext<User | null>(null)

/** The member of staff who is signed in. */
export function useUser(): User {
  const user = use(UserContext)
  if (!user) throw new Error('useUser works only inside the session gate')
  return user
}
