import { App } from 'antd'
import { useTranslation } from 'react-i18next'
import type { ImportedChange, ShownValue } from '@shared/contract/imports'
import { type ShownField, shownFields } from '@shared/dry-runs'
import { productStatuses } from '@shared/models'
import { formatAmount, toCentimes } from '@shared/money'
import { formatVatRate } from '@shared/vat'
import { useLanguage } from '@renderer/locales/use-language'
import { formatCount } from '../ui/format-count'
import { joinList } from '../ui/join-list'
import { Pill } from '../ui/pill'
import styles from './import.module.css'
import { type LineColumn, type LineSource, LineTable } from './line-table'

const numberFields: ShownField[] = ['price', 'compareAtPrice', 'cost', 'vatRate', 'quantity']
const widths: Partial<Record<ShownField, number>> = {
  title: 220,
  description: 260,
  quantity: 80,
  status: 100,
  price: 110,
  cost: 100,
}

function Value({ field, value }: { field: ShownField; value: ShownValue }) {
  const { t } = useTranslation(['import', 'products'])
  const language = useLanguage()
  if (typeof value === 'number') {
    if (field === 'vatRate') return <bdi>{formatVatRate(value, language)}</bdi>
    return (
      <bdi>
        {field === 'quantity' ? formatCount(value, language) : formatAmount(toCentimes(value), language)}
      </bdi>
    )
  }
  if (!value?.length) return <i>{t('table.empty')}</i>
  const status = field === 'status' && productStatuses.find((one) => one === value)
  return <bdi>{status ? t(`products:status.${status}`) : joinList([value].flat())}</bdi>
}

function Difference({ change, field }: { change: ImportedChange; field: ShownField }) {
  const values = change.fields[field]
  if (!values) return null
  return (
    <>
      {change.kind === 'update' && (
        <del className={styles.line}>
          <Value field={field} value={values.was} />
        </del>
      )}
      <ins className={styles.line}>
        <Value field={field} value={values.now} />
      </ins>
    </>
  )
}

/** A line for each product that changes, and a column for each field that changes in any. */
export function ChangeTable({ fields, ...source }: LineSource & { fields: ShownField[] }) {
  const { t } = useTranslation('import')
  const { modal } = App.useApp()

  function showWhole(change: ImportedChange): void {
    const changed = shownFields.filter((field) => field in change.fields)
    const content = (
      <dl className={styles.whole}>
        {changed.map((field) => (
          <div key={field}>
            <dt>{t(`fields.${field}`)}</dt>
            <dd>
              <Difference change={change} field={field} />
            </dd>
          </div>
        ))}
      </dl>
    )
    modal.info({ title: <bdi>{change.title}</bdi>, icon: null, width: 640, content, okText: t('close') })
  }

  const columns: LineColumn<ImportedChange>[] = [
    { heading: t('table.row'), width: 80, cell: ({ row }) => row },
    {
      heading: t('table.action'),
      width: 110,
      cell: ({ kind }) => <Pill tone={kind === 'create' ? 'success' : 'info'}>{t(`table.${kind}`)}</Pill>,
    },
    {
      heading: t('table.product'),
      width: 240,
      grows: true,
      cell: (change) => (
        <button type="button" className={styles.product} onClick={() => showWhole(change)}>
          <span className={styles.line}>
            <bdi>{change.title}</bdi>
          </span>
          {change.sku && (
            <small className={styles.line}>
              <bdi>{change.sku}</bdi>
            </small>
          )}
        </button>
      ),
    },
    ...fields.map((field) => ({
      heading: t(`fields.${field}`),
      width: widths[field] ?? 150,
      isNumber: numberFields.includes(field),
      cell: (change: ImportedChange) => <Difference change={change} field={field} />,
    })),
  ]
  return <LineTable {...source} label={t('lists.changes')} list="changes" columns={columns} />
}
