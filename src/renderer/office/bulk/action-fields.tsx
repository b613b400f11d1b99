import { Checkbox, Input, Radio, Select } from 'antd'
import { useTranslation } from 'react-i18next'
import { type PriceEnding, priceEndings } from '@shared/contract/bulk-actions'
import { productStatuses } from '@shared/models'
import { GroupSelect } from '../ui/group-select'
import type { ActionName, Draft } from './action-draft'
import styles from './bulk.module.css'

interface FieldsProps {
  action: ActionName
  draft: Draft
  onChange: (changes: Partial<Draft>) => void
  /** Something is typed, and it is no value for this action. */
  isWrong: boolean
}

interface ChoiceProps<Value> {
  label: string
  value?: Value
  choices: { value: Value; label: string }[]
  onChange: (value: Value) => void
}

function Choice<Value extends string>({ label, value, choices, onChange }: ChoiceProps<Value>) {
  return (
    <Radio.Group
      aria-label={label}
      optionType="button"
      value={value}
      options={choices}
      onChange={({ target }) => onChange(target.value as Value)}
    />
  )
}

function ValueInput({ label, draft, onChange, isWrong }: FieldsProps & { label: string }) {
  return (
    <Input
      data-first
      aria-label={label}
      aria-invalid={isWrong}
      status={isWrong ? 'error' : undefined}
      inputMode="decimal"
      autoComplete="off"
      className={styles.value}
      value={draft.typed}
      onChange={({ target }) => onChange({ typed: target.value })}
    />
  )
}

function PriceFields(props: FieldsProps) {
  const { t } = useTranslation(['bulk', 'office'])
  const { action, draft, onChange } = props
  return (
    <>
      {action === 'price' ? (
        <Choice
          label={t('fields.way')}
          value={draft.way}
          choices={(['raise', 'lower'] as const).map((value) => ({ value, label: t(`fields.${value}`) }))}
          onChange={(way) => onChange({ way })}
        />
      ) : (
        <span>{t('fields.discount')}</span>
      )}
      <ValueInput {...props} label={t(draft.by === 'percent' ? 'fields.percent' : 'fields.amount')} />
      <Choice<Draft['by']>
        label={t('fields.unit')}
        value={draft.by}
        choices={[
          { value: 'percent', label: '%' },
          { value: 'amount', label: t('office:currency') },
        ]}
        onChange={(by) => onChange({ by })}
      />
      <Select<PriceEnding | 'none'>
        aria-label={t('fields.rounding')}
        className={styles.rounding}
        value={draft.ending ?? 'none'}
        options={[
          { value: 'none', label: t('fields.noRounding') },
          ...priceEndings.map((value) => ({
            value,
            label: t('fields.roundTo', { centimes: value.slice(1) }),
          })),
        ]}
        onChange={(ending) => onChange({ ending: ending === 'none' ? undefined : ending })}
      />
    </>
  )
}

export function ActionFields(props: FieldsProps) {
  const { t } = useTranslation(['bulk', 'products'])
  const { action, draft, onChange } = props
  switch (action) {
    case 'price':
    case 'start-sale':
      return <PriceFields {...props} />
    case 'stock':
      return (
        <>
          <Choice
            label={t('fields.way')}
            value={draft.stockWay}
            choices={(['add', 'remove', 'count'] as const).map((value) => ({
              value,
              label: t(`fields.${value}`),
            }))}
            onChange={(stockWay) => onChange({ stockWay })}
          />
          <ValueInput {...props} label={t('fields.units')} />
        </>
      )
    case 'category':
    case 'brand':
      return (
        <>
          <GroupSelect
            records={action === 'category' ? 'categories' : 'brands'}
            aria-label={t(`products:columns.${action}`)}
            placeholder={t(`products:columns.${action}`)}
            className={styles.group}
            value={draft.group}
            onChange={(group) => onChange({ group })}
          />
          <Checkbox
            checked={draft.group === null}
            onChange={({ target }) => onChange({ group: target.checked ? null : undefined })}
          >
            {t(`fields.none.${action}`)}
          </Checkbox>
        </>
      )
    case 'status':
      return (
        <Choice
          label={t('products:columns.status')}
          value={draft.status}
          choices={productStatuses.map((value) => ({ value, label: t(`products:status.${value}`) }))}
          onChange={(status) => onChange({ status })}
        />
      )
    case 'end-sale':
    case 'delete':
      return null
  }
}
