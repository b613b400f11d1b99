/** The hosted page of the Centre Monétique Interbancaire, as its open-source clients speak to it. */
import { createHash, randomUUID, timingSafeEqual } from 'node:crypto'
import { readAmount, toDirhams } from '@shared/money'
import type { CardProvider, Outcome } from './card-provider'

interface Merchant {
  clientId: string
  storeKey: string
  gatewayUrl: string
}

const dirhamCode = '504'

const answers: Record<Outcome, string> = {
  taken: 'ACTION=POSTAUTH',
  noted: 'APPROVED',
  refused: 'FAILURE',
  forged: 'FAILURE',
}

/** Names sort without regard to case, and with their numbers as numbers. */
const sortKey = (name: string): string =>
  name.toUpperCase().replace(/\d+/g, (digits) => digits.padStart(10, '0'))

function hashOf(fields: [string, string][], storeKey: string): string {
  const values = fields
    .filter(([name]) => !['hash', 'encoding'].includes(name.toLowerCase()))
    .sort(([a], [b]) => (sortKey(a) < sortKey(b) ? -1 : 1))
    .map(([, value]) => value.trim())
  const escaped = [...values, storeKey].map((value) => value.replace(/[\\|]/g, '\\$&'))
  return createHash('sha512').update(escaped.join('|')).digest('base64')
}

function isSameHash(given: string, expected: string): boolean {
  const [a, b] = [Buffer.from(given), Buffer.from(expected)]
  return a.length === b.length && timingSafeEqual(a, b)
}

export function cmiProvider({ clientId, storeKey, gatewayUrl }: Merchant): CardProvider {
  return {
    name: 'cmi',

    start: async ({ urls }) => ({ url: urls.page }),

    form({ token, order, urls }) {
      const fields = {
        clientid: clientId,
        oid: token,
        amount: toDirhams(order.totalCentimes).toFixed(2),
        currency: dirhamCode,
        storetype: '3D_PAY_HOSTING',
        trantype: 'PreAuth',
        okUrl: urls.done,
        failUrl: urls.cancel,
        shopUrl: urls.cancel,
        callbackUrl: urls.callback,
        lang: order.language,
        email: order.customer.email,
        // The gateway may send other characters back as HTML entities, which would spoil the hash.
        BillToName: order.customer.name.replace(/[^\p{L}]+/gu, ' ').trim(),
        tel: order.address.phone,
        rnd: randomUUID(),
        hashAlgorithm: 'ver3',
        encoding: 'UTF-8',
      }
      return { action: gatewayUrl, fields: { ...fields, hash: hashOf(Object.entries(fields), storeKey) } }
    },

    async verify(body) {
      const fields = [...new URLSearchParams(body.toString())]
      const field = (wanted: string): string =>
        fields.find(([name]) => name.toLowerCase() === wanted.toLowerCase())?.[1].trim() ?? ''
      if (!isSameHash(field('hash'), hashOf(fields, storeKey))) return undefined
      // After a declined card, the shopper may still try another.
      if (field('ProcReturnCode') !== '00') return { kind: 'other' }
      return {
        kind: 'paid',
        token: field('oid'),
        reference: field('TransId'),
        amountCentimes: readAmount(field('amount')) ?? 0,
        isInDirhams: field('currency') === dirhamCode,
      }
    },

    answer: (outcome) => ({ status: 200, text: answers[outcome] }),
  }
}
