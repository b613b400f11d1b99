import type { CardProvider } from './card-provider'

/** The demo's provider. It takes no money and believes whoever knows a payment's token. */
export const practiceProvider: CardProvider = {
  name: 'practice',

  start: async ({ urls }) => ({ url: urls.page }),

  form: ({ token, order, urls }) => ({
    action: urls.callback,
    fields: { token, centimes: String(order.totalCentimes) },
  }),

  async verify(body) {
    const fields = new URLSearchParams(body.toString())
    const amountCentimes = Number(fields.get('centimes'))
    if (!Number.isSafeInteger(amountCentimes)) return undefined
    return {
      kind: 'paid',
      token: fields.get('token') ?? '',
      reference: 'practice',
      amountCentimes,
      isInDirhams: true,
    }
  },

  answer: (outcome) => ({ status: 400, text: outcome }),
}
