import { PlusOutlined } from '@ant-design/icons'
import { Button } from 'antd'
import { useState } from 'react'
import { flushSync } from 'react-dom'
import { useTranslation } from 'react-i18next'
import type { Coupon } from '@shared/models'
import { HistoryButton } from '../activity/history-button'
import { api, supports } from '../api'
import { AddForm } from '../record-form/add-form'
import { DrawerForm } from '../record-form/drawer-form'
import { RecordDrawer } from '../record-form/record-drawer'
import { useEditedRecord } from '../record-form/use-edited-record'
import { useRecordForm } from '../record-form/use-record-form'
import { ConditionInputs, CouponInputs } from './coupon-inputs'
import { blankCoupon, couponsPath, editCouponPath } from './coupon-values'
import styles from './coupons.module.css'
import { useCouponKind } from './use-coupon-kind'

export function AddCouponForm() {
  const { t } = useTranslation('coupons')
  const state = useRecordForm({
    kind: useCouponKind(true),
    initial: blankCoupon,
    nextAfter: () => blankCoupon,
  })
  const [hasConditions, setHasConditions] = useState(false)

  function showConditions(): void {
    flushSync(() => setHasConditions(true))
    state.form.focusField('firstDay')
  }

  return (
    <AddForm
      state={state}
      title={t('addTitle')}
      saveLabel={t('save')}
      listPath={couponsPath}
      drawerPath={editCouponPath}
      more={
        hasConditions && (
          <div className={styles.conditions}>
            <ConditionInputs />
          </div>
        )
      }
    >
      <CouponInputs />
      {!hasConditions && supports('coupon-conditions') && (
        <Button
          type="text"
          className={styles.addConditions}
          icon={<PlusOutlined aria-hidden />}
          onClick={showConditions}
        >
          {t('addConditions')}
        </Button>
      )}
    </AddForm>
  )
}

export function EditCouponDrawer() {
  const { t } = useTranslation('coupons')
  const record = useEditedRecord('coupons', api.coupons.get)
  return (
    <RecordDrawer
      record={record}
      title={t('editTitle')}
      listPath={couponsPath}
      width={420}
      extra={<HistoryButton record={record.data} />}
    >
      {(coupon) => <EditCouponForm coupon={coupon} />}
    </RecordDrawer>
  )
}

function EditCouponForm({ coupon }: { coupon: Coupon }) {
  const state = useRecordForm({ kind: useCouponKind(false), initial: coupon, id: coupon.id })
  return (
    <DrawerForm state={state} listPath={couponsPath}>
      <CouponInputs />
      {supports('coupon-conditions') && <ConditionInputs />}
    </DrawerForm>
  )
}
