import { z } from 'zod'
import { usualCityName } from '../cities'
import { languages } from '../languages'
import { limits } from '../limits'
import { cardProviders, secretNames } from '../settings'
import { email } from './accounts'
import { pictureName } from './catalog'
import { count, dirhams, id, number, orNone, seenValues, text, vatRate } from './common'
import { legalMentions } from './invoices'

const texts = (label: string, max: number) =>
  z.partialRecord(z.enum(languages), text(label, { max }), `${label} is {en, fr, ar}`)

const word = (label: string) => text(label, { max: 300 }).regex(/^\S+$/, `${label} must hold no spaces`)

const promotion = z.strictObject({
  categoryId: id('Category').nullable(),
  title: texts('Title', limits.promotion.titleMax),
  text: texts('Text', limits.promotion.textMax),
  picture: pictureName.nullable(),
})

const fee = dirhams('Delivery fee', { zeroAllowed: true })

const cityFees = z
  .record(text('City', { min: 1, max: limits.cityMax }), fee, 'City fees are {city: fee}')
  .refine(
    (fees) => Object.keys(fees).length <= limits.cityFeesMax,
    // The next rule compares every pair.
    { error: `Give at most ${limits.cityFeesMax} cities`, abort: true },
  )
  .superRefine((fees, context) => {
    const names = Object.keys(fees).map(usualCityName)
    const twice = names.find((name, index) => names.indexOf(name) !== index)
    if (twice) context.addIssue({ code: 'custom', message: `${twice} has two fees` })
  })

const storefrontSettings = z.object({
  name: text('Shop name', { min: 1, max: limits.shopNameMax }),
  tagline: texts('Tagline', limits.promotion.textMax),
  logo: pictureName.nullable(),
  // Looser than a shopper's number: a shop may have a free-phone line.
  phone: orNone(text('Phone', { max: 30 }).regex(/^\+?[\d .()-]{6,}$/, 'A phone number holds only digits')),
  socialLinks: z
    .array(z.url({ protocol: /^https$/, error: 'A link begins with https://' }).max(300))
    .max(limits.socialLinksMax, `Give at most ${limits.socialLinksMax} links`),
  promotions: z.array(promotion).max(limits.promotion.max, `Give at most ${limits.promotion.max} promotions`),
  sectionCategoryIds: z.array(id('Category')).max(2, 'The home page has two product sections'),
  banner: promotion.nullable(),
  deliveryFee: fee,
  cityFees,
  freeDeliveryFrom: dirhams('Free delivery threshold').nullable(),
})

export const legalTexts = z.object({
  terms: texts('Terms', limits.legalTextMax),
  privacy: texts('Privacy text', limits.legalTextMax),
})

const cardProvider = z
  .enum(cardProviders, `The card provider is one of ${cardProviders.join(', ')}`)
  .nullable()

export const storefront = storefrontSettings.extend({
  isDemo: z.boolean(),
  cardProvider,
  canSendMail: z.boolean(),
})

const badWidth = `The picture width is a whole number from ${limits.cropWidth.min} to ${limits.cropWidth.max}`
const badPort = 'A port is a whole number from 1 to 65535'
const notSecure = 'The gateway address begins with https://'

const settings = z.strictObject({
  ...storefrontSettings.shape,
  ...legalTexts.shape,
  ...legalMentions.shape,
  vatRate,
  paperLanguage: z.enum(languages, `The papers' language is one of ${languages.join(', ')}`).nullable(),
  lowStockAt: count('Low stock threshold', 0),
  cropWidthMax: number('Picture width')
    .int(badWidth)
    .min(limits.cropWidth.min, badWidth)
    .max(limits.cropWidth.max, badWidth),
  mailHost: orNone(
    text('Mail server', { max: 253 }).regex(/^[\w.-]+$/, 'A mail server is a name such as smtp.example.com'),
  ),
  mailPort: number('Port').int(badPort).min(1, badPort).max(65_535, badPort),
  mailUser: orNone(word('Mail user')),
  mailFrom: orNone(email),
  cardProvider,
  cmiClientId: orNone(word('Client id')),
  cmiGatewayUrl: orNone(
    z
      .url(notSecure)
      .max(300)
      .regex(/^(https:\/\/[\w.-]+|http:\/\/127\.0\.0\.1)(:\d+)?(\/|$)/, notSecure),
  ),
})

export const settingsEdit = settings
  .extend({
    mailPassword: orNone(z.string().max(300)),
    stripeSecretKey: orNone(
      word('Secret key').regex(/^[sr]k_/, "Stripe's secret key begins with sk_ or rk_"),
    ),
    stripeWebhookSecret: orNone(
      word('Signing secret').regex(/^whsec_/, "Stripe's signing secret begins with whsec_"),
    ),
    cmiStoreKey: orNone(text('Store key', { max: 300 })),
  })
  .partial()
  .extend({ was: seenValues })

export const settingsOverview = z.object({
  settings,
  storedSecrets: z.array(z.enum(secretNames)),
  mail: z.object({
    source: z.enum(['environment', 'settings']).nullable(),
    waiting: z.number(),
    lastError: z.string().nullable(),
  }),
  stripeWebhookUrl: z.string(),
})
export type WireSettingsOverview = z.infer<typeof settingsOverview>
