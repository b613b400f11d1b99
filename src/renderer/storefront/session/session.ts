import { queryOptions, useQuery } from '@tanstack/react-query'
import type { User } from '@shared/models'
import { can } from '@shared/roles'
import { ApiError, type ApiErrorCode } from '@renderer/api/api-error'
import { shopperApi } from '@renderer/api/shopper-api'
import { browserShopperHost } from '@renderer/host/browser-shopper'
import { host as visitorHost } from '@renderer/host/visitor-host'
import { isInPreview } from '../follow-preview'
import { queryClient } from '../queries'

/** The preview's host sends no cookie and no write, so nothing can be bought there. */
const host = isInPreview ? visitorHost : browserShopperHost

const currentUser = (): User | null | undefined => queryClient.getQueryData(userQuery.queryKey)

export const shopper = shopperApi({
  ...host,
  async request(request, options) {
    const sentAs = currentUser()
    const result = await host.request(request, options)
    // Whichever call finds the session ended, every page learns of it. A slow one says nothing of a log-in since.
    const hasEnded = result.ok && result.status === 401 && currentUser() === sentAs
    if (hasEnded) queryClient.setQueryData(userQuery.queryKey, null)
    return result
  },
})

export const isRefusal = (error: unknown, ...codes: ApiErrorCode[]): error is ApiError =>
  error instanceof ApiError && codes.includes(error.code)

/** For a `catch`, where one refusal only means that there is none. */
export const nullIf = (code: ApiErrorCode) => (error: unknown) => {
  if (isRefusal(error, code)) return null
  throw error
}

export const userQuery = queryOptions<User | null>({
  queryKey: ['user'],
  queryFn: (): Promise<User | null> | null =>
    isInPreview ? null : shopper.account.me().catch(nullIf('signed-out')),
})

/** Null for a visitor, and undefined until that is known. */
export const useUser = (): User | null | undefined => useQuery(userQuery).data

/** Private data is cached under its owner, so that the next person to log in never sees it. */
export const ownedBy = (user: User | null | undefined, ...key: unknown[]) => ({
  queryKey: ['own', user?.id, ...key],
  enabled: can(user?.role, 'shop'),
})

/** Null while there is no cart. */
export const cartQuery = (user: User | null | undefined) =>
  queryOptions({
    ...ownedBy(user, 'cart'),
    queryFn: () => shopper.cart.read().catch(nullIf('not-found')),
    staleTime: 0,
  })

export const favoritesQuery = (user: User | null | undefined) =>
  queryOptions({ ...ownedBy(user, 'favorites'), queryFn: shopper.favorites.list })
