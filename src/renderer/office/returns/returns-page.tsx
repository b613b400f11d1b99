import { RollbackOutlined } from '@ant-design/icons'
import { useEffect, useEffectEvent } from 'react'
import { useTranslation } from 'react-i18next'
import { useSearchParams } from 'react-router-dom'
import { OrderQueue } from '../pack/order-queue'
import { focusScanField, ScanBar, useVerdict } from '../scanner/scan-bar'
import { StationPage } from '../scanner/station-page'
import { Notice } from '../ui/notice'
import { useUnsavedWork } from '../ui/use-unsaved-work'
import { ReturnBench } from './return-bench'
import { useReturn } from './use-return'

export function ReturnsPage() {
  const { t } = useTranslation('warehouse')
  const { verdict, say, hush } = useVerdict()
  const { draft, setDraft, isSaving, openById, markDelivered, record } = useReturn(say)
  useUnsavedWork(draft !== undefined && (draft.lines.length > 0 || draft.note.trim() !== ''))

  function open(orderId: string): void {
    openById(orderId)
    focusScanField()
  }

  function putAside(): void {
    setDraft(undefined)
    hush()
    focusScanField()
  }

  const linkedId = useSearchParams()[0].get('order')
  const openLinked = useEffectEvent(open)
  useEffect(() => {
    if (linkedId) openLinked(linkedId)
  }, [linkedId])

  return (
    <StationPage
      station="returns"
      aside={<OrderQueue status="refused" openId={draft?.goods.order.id} onOpen={open} />}
    >
      <ScanBar label={t('scan.field')} prompt={t('returns.prompt')} verdict={verdict} />
      {draft ? (
        <ReturnBench
          draft={draft}
          // The bench is cleared once the return is recorded, so it takes nothing that the record would not hold.
          onChange={(changed) => isSaving || setDraft(changed)}
          isSaving={isSaving}
          onRecord={() => record(draft)}
          onDelivered={() => markDelivered(draft)}
          onPutAside={putAside}
        />
      ) : (
        <Notice icon={<RollbackOutlined />} title={t('returns.idle')} hint={t('returns.idleHint')} />
      )}
    </StationPage>
  )
}
