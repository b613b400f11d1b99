import { Button, Segmented } from 'antd'
import { useTranslation } from 'react-i18next'
import { limits } from '@shared/limits'
import { Pill } from '../../ui/pill'
import type { Destination } from '../batch/batch'
import type { BatchStore } from '../batch/batch-store'
import { assign } from '../batch/edits'
import type { Assigned, Run } from '../batch/plan'
import styles from './sheet.module.css'

const candidatesShown = 3

export const labelOf = ({ sku, title }: Destination): string => (sku ? `${sku} · ${title}` : title)

export function RunHeading({ store, run, onAssign }: { store: BatchStore; run: Run; onAssign: () => void }) {
  const { t } = useTranslation('photos')
  const { candidates, barcode, photos } = run
  const isDoubt = candidates.length > 0
  return (
    <>
      <h2 data-needs-person>{t(isDoubt ? 'group.doubt' : 'group.unassigned')}</h2>
      {barcode && !isDoubt && <p>{t('group.unknownBarcode', { barcode })}</p>}
      {candidates.slice(0, candidatesShown).map((candidate) => (
        <Button
          key={candidate.id}
          size="small"
          className={styles.candidate}
          title={labelOf(candidate)}
          onClick={() => void assign(store, photos, candidate)}
        >
          <bdi>{labelOf(candidate)}</bdi>
        </Button>
      ))}
      <Button size="small" type={isDoubt ? 'text' : 'default'} onClick={onAssign}>
        {t(isDoubt ? 'group.another' : 'actions.assign')}
      </Button>
    </>
  )
}

export function ProductHeading({ store, group }: { store: BatchStore; group: Assigned }) {
  const { t } = useTranslation('photos')
  const { destination, slots, extra } = group
  const { title, sku, pictures, draft, replaces = false } = destination
  return (
    <>
      <h2 title={title}>
        <bdi>{title}</bdi>
      </h2>
      <p>
        {draft ? <Pill tone="info">{t('group.draft')}</Pill> : <bdi>{sku}</bdi>}{' '}
        <span data-needs-person={extra.length > 0 || undefined}>
          {t('group.total', { n: slots.length, max: limits.picturesMax })}
        </span>
      </p>
      {pictures.length > 0 && (
        <Segmented
          size="small"
          aria-label={t('group.mode')}
          value={replaces}
          onChange={(chosen) => void store.mergeDestinations([{ ...destination, replaces: chosen }])}
          options={[
            { value: false, label: t('group.add') },
            { value: true, label: t('group.replace', { n: pictures.length }) },
          ]}
        />
      )}
    </>
  )
}
