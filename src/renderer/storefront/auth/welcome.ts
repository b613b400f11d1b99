import type { User } from '@shared/models'
import { queryClient } from '../queries'
import { userQuery } from '../session/session'
import { toasts } from '../ui/toasts'

/** Tells every page who has just logged in. */
export async function welcome(user: User): Promise<void> {
  // A reading that began without the cookie must not have the last word.
  await queryClient.cancelQueries(userQuery)
  queryClient.setQueryData(userQuery.queryKey, user)
  toasts().dismiss('login')
}
