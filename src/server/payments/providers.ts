import type { CardProviderName } from '@shared/settings'
import type { Db } from '../platform/database/tables'
import { InvalidFields } from '../platform/refusal'
import { readSecrets } from '../settings/secrets'
import { readSettings } from '../settings/settings'
import type { Services } from '../shop'
import type { CardProvider } from './card-provider'
import { cmiProvider } from './cmi'
import { practiceProvider } from './practice'
import { stripeProvider } from './stripe'

const needs: Record<CardProviderName, string> = {
  stripe: 'Stripe needs its secret key and its signing secret',
  cmi: 'CMI needs its client id, store key and gateway address, and the server needs --public-url',
  practice: 'Only the demo shop has the practice provider',
}

/** A provider whose keys are there. One that is no longer offered still settles the payments that it began. */
export async function findProvider(
  db: Db,
  services: Services,
  name: CardProviderName,
): Promise<CardProvider | undefined> {
  const { isDemo, cmiClientId: clientId, cmiGatewayUrl: gatewayUrl } = await readSettings(db)
  const {
    stripeSecretKey: secretKey,
    stripeWebhookSecret: webhookSecret,
    cmiStoreKey: storeKey,
  } = await readSecrets(db)
  switch (name) {
    case 'stripe':
      return secretKey && webhookSecret
        ? stripeProvider({ secretKey, webhookSecret, apiUrl: services.stripeApiUrl })
        : undefined
    case 'cmi':
      // Else a shopper's Host header would name the callback's address, and they could pass on an approval that was never collected.
      if (!services.publicUrl && !gatewayUrl?.startsWith('http://127.0.0.1')) return undefined
      return clientId && storeKey && gatewayUrl ? cmiProvider({ clientId, storeKey, gatewayUrl }) : undefined
    case 'practice':
      return isDemo ? practiceProvider : undefined
  }
}

export async function offeredProvider(db: Db, services: Services): Promise<CardProvider | undefined> {
  const { cardProvider } = await readSettings(db)
  return cardProvider ? findProvider(db, services, cardProvider) : undefined
}

export async function checkProviderIsReady(db: Db, services: Services): Promise<void> {
  const { cardProvider } = await readSettings(db)
  if (cardProvider && !(await findProvider(db, services, cardProvider))) {
    throw new InvalidFields({ path: 'cardProvider', value: cardProvider, message: needs[cardProvider] })
  }
}
