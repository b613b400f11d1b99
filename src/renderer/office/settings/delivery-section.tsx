import { Form } from 'antd'
import { useTranslation } from 'react-i18next'
import { usualCityName } from '@shared/cities'
import { fieldRules } from '../record-form/field-rules'
import { AmountInput } from '../ui/amount-input'
import { Money } from '../ui/money'
import { type CityFee, CityFees } from './city-fees'
import { SettingsForm, Topic } from './settings-form'
import styles from './settings.module.css'
import { type SectionKind, useSettingsForm } from './use-settings-form'

interface DeliveryValues {
  deliveryFeeCentimes: number | null
  freeDeliveryFromCentimes: number | null
  cityFeesCentimes: CityFee[]
}

const kind: SectionKind<keyof DeliveryValues, DeliveryValues> = {
  toValues: ({ deliveryFeeCentimes, freeDeliveryFromCentimes, cityFeesCentimes }) => ({
    // Empty, it reads “Free”, and a first fee is not typed behind 0.00.
    deliveryFeeCentimes: deliveryFeeCentimes || null,
    freeDeliveryFromCentimes,
    cityFeesCentimes: Object.entries(cityFeesCentimes).map(([city, feeCentimes]) => ({ city, feeCentimes })),
  }),
  toFields: ({ deliveryFeeCentimes, freeDeliveryFromCentimes, cityFeesCentimes }) => ({
    deliveryFeeCentimes: deliveryFeeCentimes ?? 0,
    freeDeliveryFromCentimes,
    cityFeesCentimes: Object.fromEntries(
      cityFeesCentimes.map(({ city, feeCentimes }) => [usualCityName(city), feeCentimes ?? 0]),
    ),
  }),
  show(field, values) {
    if (field !== 'cityFeesCentimes') return <Money centimes={values[field] ?? 0} />
    return values[field].map(({ city, feeCentimes }) => (
      <span key={city} className={styles.shownLine}>
        <bdi>{city}</bdi> · <Money centimes={feeCentimes ?? 0} />
      </span>
    ))
  },
}

export function DeliverySection() {
  const { t } = useTranslation('settings')
  const rules = fieldRules(useTranslation('recordForm').t)
  const state = useSettingsForm(kind)
  return (
    <SettingsForm state={state} label={t('sections.delivery')}>
      <Topic title={t('delivery.title')} hint={t('delivery.hint')}>
        <div className={styles.pair}>
          <Form.Item
            name="deliveryFeeCentimes"
            label={t('labels.deliveryFeeCentimes')}
            extra={t('delivery.defaultHint')}
            rules={[rules.amount({ zeroAllowed: true })]}
          >
            <AmountInput placeholder={t('delivery.free')} />
          </Form.Item>
          <Form.Item
            name="freeDeliveryFromCentimes"
            label={t('labels.freeDeliveryFromCentimes')}
            extra={t('delivery.thresholdHint')}
            rules={[rules.amount()]}
          >
            <AmountInput placeholder={t('delivery.never')} />
          </Form.Item>
        </div>
      </Topic>
      <Topic title={t('labels.cityFeesCentimes')} hint={t('delivery.citiesHint')}>
        <CityFees />
      </Topic>
    </SettingsForm>
  )
}
