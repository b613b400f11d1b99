import { type ReactNode, useRef } from 'react'
import { useTranslation } from 'react-i18next'
import { secretNames, type Secrets, type Settings } from '@shared/settings'
import { api } from '../api'
import type { FieldName, ValuesOf } from '../record-form/record-kind'
import { useRecordForm } from '../record-form/use-record-form'
import { useSettings } from './use-settings'

type Editable = Settings & Partial<Secrets>

type SettingsFields<Name extends keyof Editable> = Pick<Editable, Name>

/** Once sent, a secret is forgotten. */
const noSecrets = Object.fromEntries(secretNames.map((name) => [name, undefined]))

const holdsSecret = (fields: Partial<Editable>): boolean =>
  secretNames.some((name) => fields[name] !== undefined)

/** How the settings of one section pass through its form. */
export interface SectionKind<Name extends keyof Editable, Values> {
  toValues: (fields: SettingsFields<Name>) => Values
  toFields: (
    values: Values,
    onProgress: (fraction: number) => void,
  ) => SettingsFields<Name> | Promise<SettingsFields<Name>>
  show: (field: FieldName<SettingsFields<Name>>, values: Values) => ReactNode
}

/** A form that stays open after a save, and follows the shop for as long as nothing in it is unsaved. */
export function useSettingsForm<Name extends keyof Editable, Values extends ValuesOf<SettingsFields<Name>>>(
  section: SectionKind<Name, Values>,
) {
  const { t } = useTranslation('settings')
  const { settings, readAt } = useSettings()
  const stored: Editable = settings
  const lastSent = useRef(stored)

  async function update(_id: string, fields: Partial<SettingsFields<Name>>, seen: SettingsFields<Name>) {
    lastSent.current = { ...stored, ...fields, ...noSecrets }
    const saved = await api.settings.update(fields, { ...settings, ...seen })
    // The shop keeps no earlier secret to go back to, so no undo is offered.
    return holdsSecret(fields) ? {} : saved
  }

  const state = useRecordForm<SettingsFields<Name>, Values>({
    kind: {
      ...section,
      writer: { update, create: () => Promise.reject(new Error('A shop always has its settings')) },
      labelOf: (field: keyof Editable) => t(`labels.${field}`),
      words: { saved: t('saved'), failed: t('failed'), incomplete: t('incomplete') },
    },
    id: 'shop',
    initial: stored,
    readAt,
    nextAfter: () => lastSent.current,
  })

  return { ...state, discard: () => state.startOver(stored) }
}
