import { useMutation } from '@tanstack/react-query'
import { Button, ConfigProvider, Popconfirm, Table } from 'antd'
import { useTranslation } from 'react-i18next'
import { supports } from '../../api'
import { isRefusal } from '../../data/query-client'
import { Page } from '../../ui/page'
import { Pill, type Tone } from '../../ui/pill'
import { useToast } from '../../ui/use-toast'
import type { Batch, Photo } from '../batch/batch'
import { type Group, isLeftOut } from '../batch/plan'
import styles from '../photos.module.css'
import { reasonOf } from '../sheet/reason'
import type { Studio } from '../studio'

/** In the order of the report: what needs a person comes first. */
const tones = {
  failed: 'danger',
  refused: 'danger',
  notSent: 'warning',
  unassigned: 'warning',
  extra: 'warning',
  attached: 'success',
  leftOut: 'neutral',
} as const satisfies Record<string, Tone>
type Outcome = keyof typeof tones
const outcomes = Object.keys(tones) as Outcome[]

interface Line {
  photo: Photo
  outcome: Outcome
  product?: string
}

function outcomeOf(photo: Photo, group: Group): Outcome {
  if (group.kind === 'refused') return 'refused'
  if (isLeftOut(photo)) return 'leftOut'
  if (group.kind === 'run') return 'unassigned'
  if (group.extra.includes(photo)) return 'extra'
  return photo.failure ? 'failed' : 'notSent'
}

function linesOf({ photos, destinations }: Batch, plan: Group[]): Line[] {
  const attached = photos
    .filter(({ isAttached }) => isAttached)
    .map((photo): Line => ({
      photo,
      outcome: 'attached',
      product: destinations[photo.assignedTo ?? '']?.title,
    }))
  const others = plan.flatMap((group) => {
    const product = group.kind === 'product' ? group.destination.title : undefined
    return group.photos.map((photo): Line => ({ photo, outcome: outcomeOf(photo, group), product }))
  })
  return [...others, ...attached].sort((a, b) => outcomes.indexOf(a.outcome) - outcomes.indexOf(b.outcome))
}

export function Report({ studio, batch, plan }: { studio: Studio; batch: Batch; plan: Group[] }) {
  const { t } = useTranslation('photos')
  const toast = useToast()
  const lines = linesOf(batch, plan)
  const countOf = (...wanted: Outcome[]): number =>
    lines.filter(({ outcome }) => wanted.includes(outcome)).length
  const unfinished = countOf('failed', 'notSent', 'unassigned', 'extra')

  // A write whose answer was lost has reached the shop, although nothing counts as attached.
  const mayHaveWritten = batch.photos.some(({ uploadedAs }) => uploadedAs)

  const undo = useMutation({
    mutationFn: () => studio.queue.undo(),
    onSuccess: () => toast.success(t('report.undone')),
    onError: (error) => toast.failure(isRefusal(error, 'conflict') ? t('report.undoConflict') : error),
  })

  const actions = (
    <ConfigProvider componentDisabled={undo.isPending}>
      {supports('activity') && (
        <Button loading={undo.isPending} disabled={!mayHaveWritten} onClick={() => undo.mutate()}>
          {t('report.undo')}
        </Button>
      )}
      {unfinished > 0 && (
        <Button onClick={() => void studio.store.setHeader({ phase: 'sorting' })}>{t('report.back')}</Button>
      )}
      {countOf('failed', 'notSent') > 0 && (
        <Button onClick={() => void studio.queue.start()}>{t('report.retry')}</Button>
      )}
      <Popconfirm
        title={t('report.dropUnfinished', { n: unfinished })}
        okText={t('report.finish')}
        disabled={unfinished === 0}
        onConfirm={() => void studio.store.clear()}
      >
        <Button type="primary" onClick={() => unfinished === 0 && void studio.store.clear()}>
          {t('report.finish')}
        </Button>
      </Popconfirm>
    </ConfigProvider>
  )

  const summary = outcomes
    .filter((outcome) => countOf(outcome) > 0)
    .map((outcome) => (
      <Pill key={outcome} tone={tones[outcome]}>
        {t('report.count', { outcome: t(`outcome.${outcome}`), n: countOf(outcome) })}
      </Pill>
    ))

  return (
    <Page title={t('report.title')} actions={actions} toolbar={summary}>
      <div className={styles.report} role="region" aria-label={t('report.title')} tabIndex={0}>
        <Table<Line>
          size="small"
          rowKey={({ photo }) => photo.id}
          dataSource={lines}
          pagination={{ pageSize: 100, showSizeChanger: false, hideOnSinglePage: true }}
          columns={[
            { title: t('report.file'), render: (_, { photo }) => <bdi>{photo.path}</bdi> },
            { title: t('report.product'), render: (_, { product }) => <bdi>{product}</bdi> },
            {
              title: t('report.result'),
              render: (_, { outcome }) => <Pill tone={tones[outcome]}>{t(`outcome.${outcome}`)}</Pill>,
            },
            { title: t('report.reason'), render: (_, { photo }) => reasonOf(photo) },
          ]}
        />
      </div>
    </Page>
  )
}
