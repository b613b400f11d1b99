import { useQuery } from '@tanstack/react-query'
import { Alert, Button, Checkbox } from 'antd'
import { useTranslation } from 'react-i18next'
import { OrderNotes } from '../orders/order-notes'
import { PrintButton } from '../papers/print-button'
import { FinishButton } from '../ui/finish-button'
import { Item } from '../scanner/item'
import station from '../scanner/station.module.css'
import { Pill } from '../ui/pill'
import { barcodeOf, goodsQuery } from './order-goods'
import { OrderHeading } from './order-heading'
import styles from './pack.module.css'
import { isFull, type Packing, type Parcel, unitsIn } from './use-packing'

interface ParcelBenchProps {
  parcel: Parcel
  packing: Packing
  onPutAside: () => void
}

export function ParcelBench({ parcel, packing, onPutAside }: ParcelBenchProps) {
  const { t } = useTranslation('warehouse')
  const { goods, isPacked } = parcel
  const { id, lines } = goods.order
  const order = useQuery(goodsQuery(id)).data?.order ?? goods.order
  const isLocked = isPacked || packing.isSaving
  const obstacle = isLocked ? undefined : packing.obstacleTo(order)
  const missing = lines.filter((line) => !isFull(parcel, line))
  const byHand = missing.find((line) => !barcodeOf(goods, line))

  function mainButton() {
    if (isPacked) {
      return (
        <PrintButton type="primary" shortcut="page" job={{ paper: 'label', orders: { ids: [id] } }}>
          {t('pack.label')}
        </PrintButton>
      )
    }
    if (byHand)
      return (
        <FinishButton onClick={() => packing.tick(parcel, byHand, true)}>{t('pack.tickNext')}</FinishButton>
      )
    if (missing.length > 0) return null
    return (
      <FinishButton loading={packing.isSaving} onClick={() => packing.retry(parcel)}>
        {t('pack.finish')}
      </FinishButton>
    )
  }

  return (
    <>
      <OrderHeading order={order}>
        {!isLocked && <Button onClick={onPutAside}>{t('putAside')}</Button>}
        {mainButton()}
      </OrderHeading>
      {obstacle && <Alert banner type="error" title={obstacle} />}
      <OrderNotes orderId={id} isBanner />
      <div className={station.scroll} tabIndex={0}>
        <table className={`${station.table} ${styles.lines}`} aria-label={t('pack.items')}>
          <tbody>
            {lines.map((line) => {
              const barcode = barcodeOf(goods, line)
              return (
                <tr key={line.id} data-done={isFull(parcel, line)}>
                  <td>
                    <Item item={{ ...line, barcode }} colors={[line.color]} size={72}>
                      {!barcode && <Pill tone="warning">{t('pack.noBarcode')}</Pill>}
                    </Item>
                  </td>
                  <td className={styles.tally}>
                    <bdi dir="ltr">
                      {unitsIn(parcel, line)} / {line.quantity}
                    </bdi>
                  </td>
                  <td>
                    <Checkbox
                      aria-label={t('pack.tick', { title: line.title })}
                      checked={isFull(parcel, line)}
                      disabled={isLocked}
                      onChange={({ target }) => packing.tick(parcel, line, target.checked)}
                    />
                  </td>
                </tr>
              )
            })}
          </tbody>
        </table>
      </div>
    </>
  )
}
