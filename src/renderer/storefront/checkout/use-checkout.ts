import { useState } from 'react'
import { useTranslation } from 'react-i18next'
import { useNavigate } from 'react-router-dom'
import { cityNameIn } from '@shared/cities'
import { newId } from '@shared/ids'
import type { Address, Cart } from '@shared/models'
import { formatPhone } from '@shared/phone'
import type { CardProviderName } from '@shared/settings'
import type { NewOrder } from '@renderer/api/shopper-api'
import { useLanguage } from '@renderer/locales/use-language'
import { refreshCart } from '../cart/use-cart-edit'
import { moroccanPhone, required } from '../forms/checks'
import { forgetDraft, useForm } from '../forms/use-form'
import { paths } from '../paths'
import { isConnectionLost, queryClient, shopQuery } from '../queries'
import { useShopper } from '../session/require-shopper'
import { isRefusal, shopper } from '../session/session'
import { usePricedCart } from './use-priced-cart'

export interface CheckoutStart {
  /** The cart, priced to the last address. */
  cart: Cart & { lastAddress?: Address }
  cardProvider: CardProviderName | null
}

/** The checkout's form, the cart as it is priced for it, and the placing of the order. */
export function useCheckout({ cart: start, cardProvider }: CheckoutStart) {
  const { t } = useTranslation('shopper')
  const language = useLanguage()
  const navigate = useNavigate()
  const user = useShopper()
  const draftKey = `checkout ${user.id}`
  // One for the whole visit: after a lost answer, pressing again finds the order instead of making a second.
  const [orderKey] = useState(() => newId())
  const [refused, setRefused] = useState<{ cart: Cart; city: string }>()

  async function place(method: string, order: NewOrder): Promise<void> {
    if (method === 'card') return window.location.assign(await shopper.checkout.orderByCard(order))
    const { number } = await shopper.checkout.orderForCash(order, orderKey)
    forgetDraft(draftKey)
    await navigate(paths.orders, { state: { placedNumber: number }, replace: true, flushSync: true })
    await refreshCart()
  }

  const last = start.lastAddress
  const form = useForm({
    draftKey,
    initial: {
      method: '',
      details: last?.details ?? '',
      phone: formatPhone(last?.phone ?? user.phone ?? ''),
      city: cityNameIn(language, last?.city ?? ''),
      postalCode: last?.postalCode ?? '',
    },
    check: ({ details, phone, city }) => [
      required('method', method, t('checkout.methodRequired')),
      required('details', details, t('checkout.addressRequired')),
      required('phone', phone, t('checkout.phoneRequired')),
      moroccanPhone(phone),
      required('city', city, t('checkout.cityRequired')),
    ],
    async send({ details, phone, city, postalCode }) {
      const address = { details, phone, city, postalCode }
      try {
        await place(method, { cartId: cart.id, address, expectedTotalCentimes: cart.totalCentimes })
      } catch (error) {
        if (isRefusal(error, 'cart-changed')) setRefused({ cart, city })
        if (!isConnectionLost(error))
          await Promise.all([refreshCart(), queryClient.invalidateQueries(shopQuery)])
        throw error
      }
    },
    explain: (error) =>
      isRefusal(error, 'cart-changed', 'out-of-stock') && { message: t('changes.notPlaced') },
  })

  const priced = usePricedCart(user, form.values.city)
  const cart: Cart = priced.cart ?? start
  const method: string = cardProvider ? form.values.method : 'cash'
  return {
    form,
    cart,
    method,
    isPriced: priced.isCurrent,
    // Another city has its own fee, which is no news.
    refused: refused?.city === form.values.city ? refused.cart : undefined,
  }
}
