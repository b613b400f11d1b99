import { Form, Input, Select } from 'antd'
import { useTranslation } from 'react-i18next'
import { type LegalMention, legalMentionNames, readIce } from '@shared/invoices'
import { type Language, languageNames, languages } from '@shared/languages'
import { limits } from '@shared/limits'
import { readVatRate, standardVatRate } from '@shared/vat'
import { fieldRules } from '../record-form/field-rules'
import { orNull, SettingsForm, Topic } from './settings-form'
import styles from './settings.module.css'
import { type SectionKind, useSettingsForm } from './use-settings-form'

interface InvoiceValues extends Record<LegalMention, string> {
  vatRate: string
  paperLanguage: Language | ''
}

const eachMention = <Value,>(valueOf: (name: LegalMention) => Value) =>
  Object.fromEntries(legalMentionNames.map((name) => [name, valueOf(name)])) as Record<LegalMention, Value>

const kind: SectionKind<keyof InvoiceValues, InvoiceValues> = {
  toValues: (fields) => ({
    ...eachMention((name) => fields[name] ?? ''),
    vatRate: String(fields.vatRate),
    paperLanguage: fields.paperLanguage ?? '',
  }),
  toFields: (values) => ({
    ...eachMention((name) => orNull(values[name])),
    ice: readIce(values.ice),
    vatRate: readVatRate(values.vatRate) ?? standardVatRate,
    paperLanguage: values.paperLanguage || null,
  }),
  show: (field, values) => values[field],
}

const examples: Partial<Record<LegalMention, string>> = {
  legalForm: 'SARL au capital de 100 000 MAD',
  tradeRegister: '123456 Casablanca',
}

export function InvoicesSection() {
  const { t } = useTranslation('settings')
  const rules = fieldRules(useTranslation('recordForm').t)
  const state = useSettingsForm(kind)
  const languageChoices = [
    { value: '', label: t('invoices.ownLanguage') },
    ...languages.map((value) => ({ value, label: languageNames[value] })),
  ]
  return (
    <SettingsForm state={state} label={t('sections.invoices')}>
      <Topic title={t('invoices.mentions')} hint={t('invoices.mentionsHint')}>
        <div className={styles.pair}>
          {legalMentionNames.map((name) => (
            <Form.Item
              key={name}
              name={name}
              label={t(`labels.${name}`)}
              validateTrigger="onBlur"
              rules={[name === 'ice' ? rules.ice() : rules.length({ max: limits.legalMentionMax })]}
            >
              <Input dir="auto" spellCheck={false} placeholder={examples[name]} />
            </Form.Item>
          ))}
        </div>
      </Topic>
      <Topic title={t('invoices.vat')} hint={t('invoices.vatHint')}>
        <div className={styles.pair}>
          <Form.Item name="vatRate" label={t('labels.vatRate')} rules={[rules.required(), rules.vatRate()]}>
            <Input inputMode="decimal" suffix="%" />
          </Form.Item>
          <Form.Item name="paperLanguage" label={t('labels.paperLanguage')}>
            <Select options={languageChoices} />
          </Form.Item>
        </div>
      </Topic>
    </SettingsForm>
  )
}
