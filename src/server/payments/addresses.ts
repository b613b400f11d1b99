import type { CardProviderName } from '@shared/settings'

/** Where the provider tells the shop how a payment went. */
export const callbackPath = (provider: CardProviderName): string => `/pay/callback/${provider}`

export interface PaymentUrls {
  /** The shop's own step on the way to the provider. */
  page: string
  /** Where the shopper comes back to. Reaching it proves nothing. */
  done: string
  cancel: string
  callback: string
}

export function paymentUrls(origin: string, provider: CardProviderName, token: string): PaymentUrls {
  const page = `${origin}/pay/${token}`
  return { page, done: `${page}/done`, cancel: `${page}/cancel`, callback: origin + callbackPath(provider) }
}
