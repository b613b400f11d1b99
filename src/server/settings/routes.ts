import type { z } from 'zod'
import { capabilities } from '@shared/capabilities'
import { nothing, oneOf } from '@shared/contract/common'
import { fieldsToWire } from '@shared/contract/field-names'
import {
  legalTexts,
  settingsEdit,
  settingsOverview,
  storefront,
  type WireSettingsOverview,
} from '@shared/contract/settings'
import { meta } from '@shared/contract/shop'
import { secretNames, type Settings } from '@shared/settings'
import { version } from '../../../package.json'
import { hasStaff } from '../accounts/staff'
import { commit } from '../activity/commit'
import { sendTestMail } from '../mail/sending'
import { readMailStatus } from '../mail/queue'
import { callbackPath } from '../payments/addresses'
import { checkProviderIsReady } from '../payments/providers'
import type { Db } from '../platform/database/tables'
import type { Api, Call } from '../platform/http/api'
import { asOne } from '../wire/answers'
import { readFields } from '../wire/requests'
import { readSecrets, saveSecrets } from './secrets'
import { readSettings, saveSettings } from './settings'
import { readStorefront } from './storefront'

async function readOverview(db: Db, { shop, origin }: Call): Promise<WireSettingsOverview> {
  const { isDemo: _, ...settings } = await readSettings(db)
  const secrets = await readSecrets(db)
  return {
    settings: fieldsToWire('shop', settings) as WireSettingsOverview['settings'],
    storedSecrets: secretNames.filter((name) => secrets[name] !== null),
    mail: await readMailStatus(db, shop.services),
    stripeWebhookUrl: origin + callbackPath('stripe'),
  }
}

export function shopRoutes(api: Api): void {
  api.route(
    'GET /meta',
    { summary: 'Say what this server is', access: 'anyone', answer: meta },
    async ({ shop }) => {
      const { name, isDemo, cropWidthMax } = await readSettings(shop.database.read)
      const needsSetup = !(await hasStaff(shop.database.read))
      return {
        product: 'hanout' as const,
        version,
        capabilities: [...capabilities],
        shop: { name, isDemo, needsSetup, cropWidthMax },
      }
    },
  )

  api.route(
    'GET /storefront',
    {
      summary: "Read the shop's name, home page, delivery fees and ways to pay",
      access: 'anyone',
      answer: oneOf(storefront),
    },
    async ({ shop }) => asOne(fieldsToWire('shop', await readStorefront(shop)) as z.infer<typeof storefront>),
  )

  api.route(
    'GET /storefront/legal',
    { summary: "Read the shop's terms and privacy text", access: 'anyone', answer: oneOf(legalTexts) },
    async ({ shop }) => {
      const { terms, privacy } = await readSettings(shop.database.read)
      return asOne({ terms, privacy })
    },
  )
}

export function settingsRoutes(api: Api): void {
  const route = { access: 'manageSettings', answer: oneOf(settingsOverview) } as const

  api.route(
    'GET /settings',
    { ...route, summary: 'Read the settings, without their secrets' },
    async (call) => asOne(await readOverview(call.shop.database.read, call)),
  )

  api.route('PUT /settings', { ...route, summary: 'Change the named settings', body: settingsEdit }, (call) =>
    commit(call, { action: 'shop.update' }, async (change) => {
      const { was = {}, mailPassword, stripeSecretKey, stripeWebhookSecret, cmiStoreKey, ...set } = call.body
      // A provider that has stopped being ready must not hold up the other settings.
      const touchesCards = Object.keys(call.body).some((name) => /^(card|stripe|cmi)/.test(name))
      await saveSettings(change, readFields<Partial<Settings>>('shop', set), readFields<object>('shop', was))
      await saveSecrets(change, { mailPassword, stripeSecretKey, stripeWebhookSecret, cmiStoreKey })
      if (touchesCards) await checkProviderIsReady(change.tx, call.shop.services)
      return asOne(await readOverview(change.tx, call))
    }),
  )

  api.route(
    'POST /settings/test-mail',
    {
      summary: 'Send yourself a message now, to try the mail server',
      access: 'manageSettings',
      answer: nothing,
    },
    ({ shop, caller, language }) => sendTestMail(shop, caller, language),
  )
}
