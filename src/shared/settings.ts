/** What an admin sets for the whole shop. */
import { type Language, languages } from './languages'
import type { LegalMentions } from './invoices'
import type { DeliveryRates } from './pricing'

/** One text in the languages in which it has been written. */
export type Texts = Partial<Record<Language, string>>

/** The reader's language, or else any in which the text exists. */
export function textIn(language: Language, texts: Texts): string {
  return [language, ...languages].map((candidate) => texts[candidate]).find(Boolean) ?? ''
}

/** A slide of the carousel, or the banner. Without a picture or title of its own, it takes its category's. */
export interface Promotion {
  /** Null leads to all products. */
  categoryId: string | null
  title: Texts
  text: Texts
  picture: string | null
}

export interface StorefrontSettings extends DeliveryRates {
  name: string
  /** One line about the shop, for search engines and shared links. */
  tagline: Texts
  logo: string | null
  phone: string | null
  socialLinks: string[]
  /** While empty, the home page promotes the first categories. */
  promotions: Promotion[]
  /** The categories of the home page's product sections. While empty, the first two. */
  sectionCategoryIds: string[]
  banner: Promotion | null
}

export interface LegalTexts {
  terms: Texts
  privacy: Texts
}

export const cardProviders = ['stripe', 'cmi', 'practice'] as const
export type CardProviderName = (typeof cardProviders)[number]

/** What shoppers may know of the settings. */
export interface Storefront extends StorefrontSettings {
  isDemo: boolean
  /** Null when card is not offered. */
  cardProvider: CardProviderName | null
  canSendMail: boolean
}

export interface Settings extends StorefrontSettings, LegalTexts, LegalMentions {
  /** A percentage: of delivery, and of every product without a rate of its own. */
  vatRate: number
  /** Of slips, labels and invoices. Null for that of whoever prints them. */
  paperLanguage: Language | null
  cropWidthMax: number
  /** A product with this many or fewer is running low. */
  lowStockAt: number
  mailHost: string | null
  mailPort: number
  mailUser: string | null
  mailFrom: string | null
  cardProvider: CardProviderName | null
  cmiClientId: string | null
  cmiGatewayUrl: string | null
}

/** These can be written, and are never read back. */
export const secretNames = ['mailPassword', 'stripeSecretKey', 'stripeWebhookSecret', 'cmiStoreKey'] as const
export type SecretName = (typeof secretNames)[number]
export type Secrets = Record<SecretName, string | null>

export interface MailStatus {
  /** Where the mail server is named. `HANOUT_SMTP_URL` wins over the settings. */
  source: 'environment' | 'settings' | null
  waiting: number
  /** Why the oldest waiting mail has not gone yet. */
  lastError: string | null
}

/** The settings as the office shows them. */
export interface SettingsOverview {
  settings: Settings
  storedSecrets: SecretName[]
  mail: MailStatus
  /** To give to Stripe. CMI is told its own with each payment. */
  stripeWebhookUrl: string
}
