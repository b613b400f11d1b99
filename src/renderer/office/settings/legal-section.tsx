import { useTranslation } from 'react-i18next'
import { limits } from '@shared/limits'
import { SettingsForm, Topic } from './settings-form'
import { ShownTexts, TextsField, toTexts, toTypedTexts, type TypedTexts } from './texts-field'
import { type SectionKind, useSettingsForm } from './use-settings-form'

const pages = ['terms', 'privacy'] as const
type LegalValues = Record<(typeof pages)[number], TypedTexts>

const kind: SectionKind<keyof LegalValues, LegalValues> = {
  toValues: ({ terms, privacy }) => ({ terms: toTypedTexts(terms), privacy: toTypedTexts(privacy) }),
  toFields: ({ terms, privacy }) => ({ terms: toTexts(terms), privacy: toTexts(privacy) }),
  show: (field, values) => <ShownTexts texts={values[field]} />,
}

export function LegalSection() {
  const { t } = useTranslation('settings')
  const state = useSettingsForm(kind)
  return (
    <SettingsForm state={state} label={t('sections.legal')}>
      {pages.map((page) => (
        <Topic key={page} title={t(`labels.${page}`)} hint={t(`legal.${page}`)}>
          <TextsField
            isLong
            columns={[{ name: [page], label: t(`labels.${page}`), max: limits.legalTextMax }]}
          />
        </Topic>
      ))}
    </SettingsForm>
  )
}
