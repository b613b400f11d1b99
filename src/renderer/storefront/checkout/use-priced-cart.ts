import { keepPreviousData, queryOptions, useQuery } from '@tanstack/react-query'
import { useEffect, useState } from 'react'
import type { User } from '@shared/models'
import { nullIf, ownedBy, shopper } from '../session/session'

const pauseMs = 300

/** Never kept: a total from an earlier visit must not pass for today's. */
export const checkoutQuery = (user: User, city?: string) =>
  queryOptions({
    ...ownedBy(user, 'cart', 'checkout', city),
    queryFn: () => shopper.checkout.price(city).catch(nullIf('not-found')),
    staleTime: 0,
    gcTime: 0,
  })

/** The cart with its delivery to the city that is being typed, priced at each pause. */
export function usePricedCart(user: User, typedCity: string) {
  const [city, setCity] = useState(typedCity)
  useEffect(() => {
    const timer = setTimeout(() => setCity(typedCity), pauseMs)
    return () => clearTimeout(timer)
  }, [typedCity])

  const query = useQuery({ ...checkoutQuery(user, city), placeholderData: keepPreviousData })
  return { cart: query.data, isCurrent: city === typedCity && query.isSuccess && !query.isPlaceholderData }
}
