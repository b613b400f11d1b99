import { limits } from '@shared/limits'
import type { Settings } from '@shared/settings'
import { standardVatRate } from '@shared/vat'
import type { Change } from '../activity/change'
import { editRecord, needsCheck, type RecordKind } from '../activity/records'
import { prepared } from '../platform/database/prepared'
import type { Db } from '../platform/database/tables'
import { checkPicturesExist } from '../platform/pictures/store'

export interface StoredSettings extends Settings {
  isDemo: boolean
}

/** The settings are one record, so that they merge, conflict and undo like any other. */
export const settingsId = 'shop'

const defaults: StoredSettings = {
  name: 'Hanout',
  isDemo: false,
  tagline: {},
  logo: null,
  phone: null,
  socialLinks: [],
  terms: {},
  privacy: {},
  promotions: [],
  sectionCategoryIds: [],
  banner: null,
  deliveryFeeCentimes: 0,
  cityFeesCentimes: {},
  freeDeliveryFromCentimes: null,
  cropWidthMax: limits.cropWidth.usual,
  vatRate: standardVatRate,
  paperLanguage: null,
  legalName: null,
  legalForm: null,
  legalAddress: null,
  ice: null,
  taxId: null,
  professionalTax: null,
  tradeRegister: null,
  cnss: null,
  lowStockAt: 5,
  mailHost: null,
  mailPort: 587,
  mailUser: null,
  mailFrom: null,
  cardProvider: null,
  cmiClientId: null,
  cmiGatewayUrl: null,
}

const settingRows = prepared((db) => db.selectFrom('settings').selectAll())

export async function readSettings(db: Db): Promise<StoredSettings> {
  const rows = await settingRows(db, {})
  return {
    ...defaults,
    ...Object.fromEntries(rows.map(({ key, value }) => [key, JSON.parse(value) as unknown])),
  }
}

export const settingsKind: RecordKind<StoredSettings> = {
  entity: 'shop',
  noun: 'shop',
  label: (settings) => settings.name,
  load: async (db) => ({ ...(await readSettings(db)), isDeleted: false }),

  async save({ tx }, revision) {
    const { isDeleted: _, ...settings } = revision.after
    const pictures = {
      logo: [settings.logo],
      banner: [settings.banner?.picture],
      promotions: settings.promotions.map((promotion) => promotion.picture),
    }
    for (const [field, names] of Object.entries(pictures)) {
      await checkPicturesExist(
        tx,
        field,
        names.flatMap((name) => name ?? []),
      )
    }

    // Whoever can name the server could otherwise have the stored password sent to one of their own.
    if (needsCheck(revision, 'mailHost'))
      await tx.deleteFrom('secrets').where('name', '=', 'mailPassword').execute()

    for (const [key, setting] of Object.entries(settings)) {
      if (!needsCheck(revision, key as keyof StoredSettings)) continue
      const value = JSON.stringify(setting)
      await tx
        .insertInto('settings')
        .values({ key, value })
        .onConflict((clash) => clash.column('key').doUpdateSet({ value }))
        .execute()
    }
  },
}

export function saveSettings(change: Change, set: Partial<StoredSettings>, seen?: object): Promise<void> {
  return editRecord(change, settingsKind, { id: settingsId, set, seen })
}
