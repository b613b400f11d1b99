import { useMutation } from '@tanstack/react-query'
import { queryClient } from '../queries'
import { describeFailure } from '../session/failures'
import { toasts } from '../ui/toasts'

/** Reads the cart and its checkout afresh. A refused edit may have changed them too, by giving up a payment. */
export const refreshCart = (): Promise<void> =>
  queryClient.invalidateQueries({ queryKey: ['own'], predicate: ({ queryKey }) => queryKey[2] === 'cart' })

/** Sends changes to the cart one after another, in the order in which they were made. */
export function useCartEdit() {
  return useMutation({
    scope: { id: 'cart' },
    networkMode: 'always',
    mutationFn: (edit: () => Promise<unknown>) => edit(),
    onError: (error) => void toasts().error(describeFailure(error), { id: 'cart' }),
    onSettled: refreshCart,
  })
}
