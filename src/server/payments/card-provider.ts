/** All that the shop asks of a way to pay by card. */
import type { IncomingHttpHeaders } from 'node:http'
import type { Order } from '@shared/models'
import type { CardProviderName } from '@shared/settings'
import type { PaymentUrls } from './addresses'

export interface Checkout {
  /** The shop's name for this payment. It cannot be guessed. */
  token: string
  order: Order
  shopName: string
  urls: PaymentUrls
}

/** A form for the shopper's browser to post. */
export interface PaymentForm {
  action: string
  fields: Record<string, string>
}

/** What a verified callback says. */
export type Notice =
  | { kind: 'paid'; token: string; reference: string; amountCentimes: number; isInDirhams: boolean }
  | { kind: 'expired'; token: string }
  | { kind: 'other' }

/** `taken`: the shop keeps the money. `refused`: it does not want it. `noted`: there was none. */
export type Outcome = 'taken' | 'refused' | 'noted' | 'forged'

export interface CardProvider {
  name: CardProviderName
  /** Gives the address to send the shopper to, and the provider's own name for the payment if it has one yet. */
  start(checkout: Checkout): Promise<{ url: string; reference?: string }>
  /** For a provider that is reached from the shop's own page. */
  form?(checkout: Checkout): PaymentForm
  /** Asks the provider to take no money for a payment that was given up. */
  withdraw?(reference: string): Promise<void>
  /** Undefined when the callback is not the provider's own. */
  verify(body: Buffer, headers: IncomingHttpHeaders): Promise<Notice | undefined>
  answer(outcome: Outcome): { status: number; text: string }
}
