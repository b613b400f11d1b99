import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import type { CouponFields } from '@shared/models'
import { api } from '../api'
import type { RecordKind } from '../record-form/record-kind'
import { Money } from '../ui/money'
import { couponFields, couponValues, type CouponValues } from './coupon-values'

export function useCouponKind(isNew: boolean): RecordKind<CouponFields, CouponValues> {
  const { t } = useTranslation('coupons')

  function show(field: keyof CouponFields, values: CouponValues): ReactNode {
    switch (field) {
      case 'minTotalCentimes':
        return <Money centimes={values.minTotalCentimes ?? 0} />
      case 'oncePerCustomer':
        return t(values.oncePerCustomer ? 'yes' : 'no')
      default:
        return values[field]
    }
  }

  return {
    writer: api.coupons,
    toValues: couponValues,
    toFields: couponFields,
    labelOf: (field) => t(`labels.${field}`),
    show,
    words: { saved: t(isNew ? 'created' : 'updated'), failed: t('failed'), incomplete: t('incomplete') },
  }
}
