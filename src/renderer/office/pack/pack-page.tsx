import { BarcodeOutlined } from '@ant-design/icons'
import { useTranslation } from 'react-i18next'
import { focusScanField, ScanBar, useVerdict } from '../scanner/scan-bar'
import { StationPage } from '../scanner/station-page'
import { Notice } from '../ui/notice'
import { OrderQueue } from './order-queue'
import { ParcelBench } from './parcel-bench'
import { PickListButton } from './pick-list'
import { usePacking } from './use-packing'

export function PackPage() {
  const { t } = useTranslation('warehouse')
  const { verdict, say, hush } = useVerdict()
  const packing = usePacking(say)
  const { parcel } = packing

  function open(orderId: string): void {
    packing.openById(orderId)
    focusScanField()
  }

  function putAside(): void {
    packing.putAside()
    hush()
    focusScanField()
  }

  const queue = (
    <OrderQueue
      status="confirmed"
      openId={parcel?.goods.order.id}
      onOpen={open}
      actions={(orders, count) => <PickListButton orders={orders} count={count} />}
    />
  )
  return (
    <StationPage station="pack" aside={queue}>
      <ScanBar label={t('scan.field')} prompt={t('pack.prompt')} verdict={verdict} />
      {parcel ? (
        <ParcelBench parcel={parcel} packing={packing} onPutAside={putAside} />
      ) : (
        <Notice icon={<BarcodeOutlined />} title={t('pack.idle')} hint={t('pack.idleHint')} />
      )}
    </StationPage>
  )
}
