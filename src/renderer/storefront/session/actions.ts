/** What the buttons of public pages do. It loads at the first press, with its words and the toasts. */
import i18next from 'i18next'
import type { NavigateFunction } from 'react-router-dom'
import type { Product, User } from '@shared/models'
import { kioskFrameName } from '@shared/preview-messages'
import { can } from '@shared/roles'
import { isInPreview } from '../follow-preview'
import { loginPath } from '../paths'
import { queryClient } from '../queries'
import { toasts } from '../ui/toasts'
import { describeFailure } from './failures'
import { cartQuery, favoritesQuery, isRefusal, shopper, userQuery } from './session'

const t = i18next.getFixedT(null, 'shopper')

interface Attempt {
  navigate: NavigateFunction
  /** Where to come back to after logging in. */
  returnTo: string
}

export function sayPreview(): void {
  toasts().info(t(window.name === kioskFrameName ? 'failed.kiosk' : 'failed.blocked'), { id: 'preview' })
}

/** Does `work` for a shopper. Anyone else is told why not, and a visitor is sent to log in. */
async function asShopper(
  { navigate, returnTo }: Attempt,
  toVisitors: string,
  work: (user: User) => Promise<void>,
): Promise<void> {
  if (isInPreview) return sayPreview()

  async function sendToLogin(message: string): Promise<void> {
    toasts().info(message, { id: 'login' })
    await navigate(loginPath(returnTo))
  }

  try {
    const user = await queryClient.ensureQueryData(userQuery)
    if (!user) await sendToLogin(toVisitors)
    else if (can(user.role, 'shop')) await work(user)
    else toasts().info(t('staff.title'))
  } catch (error) {
    if (isRefusal(error, 'signed-out')) await sendToLogin(describeFailure(error))
    else toasts().error(describeFailure(error))
  }
}

export function setFavorite(product: Product, isFavorite: boolean, attempt: Attempt): Promise<void> {
  return asShopper(attempt, t('favorites.visitor'), async (user) => {
    const { queryKey } = favoritesQuery(user)
    const show = (isShown: boolean) =>
      queryClient.setQueryData(queryKey, (favorites = []) => {
        const others = favorites.filter(({ id }) => id !== product.id)
        return isShown ? [...others, product] : others
      })

    // The heart answers at once, however slow the connection.
    await queryClient.cancelQueries({ queryKey })
    show(isFavorite)
    try {
      await shopper.favorites[isFavorite ? 'add' : 'remove'](product.id)
    } catch (error) {
      show(!isFavorite)
      throw error
    }
    toasts().success(t(isFavorite ? 'favorites.added' : 'favorites.removed'), { id: 'favorite' })
    await queryClient.invalidateQueries({ queryKey })
  })
}

export function addToCart(product: Product, color: string | null, attempt: Attempt): Promise<void> {
  return asShopper(attempt, t('buy.visitor'), async (user) => {
    const { queryKey } = cartQuery(user)
    const cart = await shopper.cart.add(product.id, color)
    await queryClient.cancelQueries({ queryKey })
    queryClient.setQueryData(queryKey, cart)
    toasts().success(t('buy.added'), { id: 'cart' })
  })
}

export async function logOut(navigate: NavigateFunction): Promise<void> {
  try {
    await shopper.account.logOut()
  } catch (error) {
    // Only the server can clear its cookie, so the shopper is still logged in.
    toasts().error(describeFailure(error))
    return
  }
  await forgetShopper(navigate)
}

export async function forgetShopper(navigate: NavigateFunction): Promise<void> {
  // Home comes first, or a private page would send its owner to log in again.
  await navigate('/', { flushSync: true })
  queryClient.setQueryData(userQuery.queryKey, null)
  queryClient.removeQueries({ queryKey: ['own'] })
}
