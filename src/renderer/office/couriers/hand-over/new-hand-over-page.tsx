import { BarcodeOutlined } from '@ant-design/icons'
import { useMutation, useQuery } from '@tanstack/react-query'
import { Alert, Button, Input } from 'antd'
import { useState } from 'react'
import { useTranslation } from 'react-i18next'
import { useNavigate } from 'react-router-dom'
import { newId } from '@shared/ids'
import { limits } from '@shared/limits'
import type { Courier } from '@renderer/api/couriers'
import type { OrderQuery } from '@renderer/api/list-query'
import { api } from '../../api'
import { keys } from '../../data/query-keys'
import { scanFieldProps } from '../../scanner/use-scanner'
import { FinishButton } from '../../ui/finish-button'
import { Notice } from '../../ui/notice'
import { Page } from '../../ui/page'
import { useToast } from '../../ui/use-toast'
import { useUnsavedWork } from '../../ui/use-unsaved-work'
import { CourierSelect, NoCourier } from '../courier-choice'
import styles from '../couriers.module.css'
import { Dirhams } from '../dirhams'
import { paths } from '../paths'
import { Sums } from '../sums'
import { useChosenCourier } from '../use-couriers'
import { repeatsIn } from './draft'
import { DraftTable } from './draft-table'
import { useDraft } from './use-draft'

type Draft = ReturnType<typeof useDraft>

const packed: OrderQuery = { filters: { status: ['packed'] }, limit: 1 }

function AddPackedButton({ draft }: { draft: Draft }) {
  const { t } = useTranslation('couriers')
  const { data } = useQuery({
    queryKey: keys.list('orders', packed),
    queryFn: ({ signal }) => api.orders.list(packed, signal),
  })
  const count = data?.total ?? 0
  return (
    <Button
      disabled={count === 0 || draft.isSending}
      onClick={() => void draft.addSelection({ query: packed, except: [], count })}
    >
      {t('handOver.addPacked', { total: count })}
    </Button>
  )
}

function Parcels({ draft, courier }: { draft: Draft; courier: Courier }) {
  const { t } = useTranslation('couriers')
  const navigate = useNavigate()
  const toast = useToast()
  const { parcels } = draft
  const [idempotencyKey] = useState(() => newId())
  const leaveSaved = useUnsavedWork(parcels.length > 0)
  const repeats = repeatsIn(parcels)

  const handOver = useMutation({
    mutationFn() {
      const listed = parcels.map(({ _id, trackingNumber }) => ({
        order: _id,
        trackingNumber: trackingNumber.trim() || undefined,
      }))
      return api.couriers.handOver({ courier: courier.id, parcels: listed }, idempotencyKey)
    },
    onSuccess(saved) {
      toast.success(
        t('handOver.done', {
          courier: courier.name,
          parcels: t('parcelCount', { count: saved.data.parcels }),
        }),
        saved,
      )
      leaveSaved(() => void navigate(paths.handOver(saved.data._id), { replace: true }))
    },
  })
  const isTooLong = parcels.length > limits.handOverMax
  const isReady = parcels.length > 0 && !isTooLong && repeats.size === 0
  const problem = isTooLong ? t('handOver.tooMany', { max: limits.handOverMax }) : draft.problem

  return (
    <>
      {problem && <Alert banner type="error" title={problem} />}
      {parcels.length > 0 ? (
        <DraftTable draft={draft} prefix={courier.trackingPrefix} repeats={repeats} />
      ) : (
        <div className={styles.scroller} data-empty>
          <Notice icon={<BarcodeOutlined />} title={t('handOver.empty')} hint={t('handOver.emptyHint')} />
        </div>
      )}
      <div className={styles.bar}>
        <Sums
          sums={[
            [t('views.parcels'), parcels.length],
            [t('columns.due'), <Dirhams key="due" amount={parcels.reduce((sum, { due }) => sum + due, 0)} />],
          ]}
        />
        <FinishButton
          disabled={!isReady}
          loading={draft.isSending}
          onClick={() => draft.send(handOver.mutateAsync)}
        >
          {t('handOver.submit', { courier: courier.name })}
        </FinishButton>
      </div>
    </>
  )
}

export function NewHandOverPage() {
  const { t } = useTranslation('couriers')
  const choice = useChosenCourier()
  const draft = useDraft()
  const { courier } = choice
  return (
    <Page
      title={t('handOver.title')}
      toolbar={
        courier && (
          <>
            <CourierSelect {...choice} />
            <Input
              {...scanFieldProps}
              autoFocus
              className={styles.scanField}
              prefix={<BarcodeOutlined aria-hidden />}
              aria-label={t('handOver.scan')}
              placeholder={t('handOver.scan')}
            />
            <AddPackedButton draft={draft} />
          </>
        )
      }
    >
      {courier ? <Parcels draft={draft} courier={courier} /> : <NoCourier query={choice.couriers} />}
    </Page>
  )
}
