import { useTranslation } from 'react-i18next'
import type { PaymentMethod } from '@shared/models'
import type { CardProviderName } from '@shared/settings'
import { ErrorText } from '../forms/field'
import forms from '../forms/form.module.css'
import styles from './checkout.module.css'

interface PaymentMethodsProps {
  cardProvider: CardProviderName | null
  value: string
  error?: string
  onChange: (method: PaymentMethod) => void
}

export function PaymentMethods({ cardProvider, value, error, onChange }: PaymentMethodsProps) {
  const { t } = useTranslation('shopper')
  const methods: PaymentMethod[] = cardProvider ? ['cash', 'card'] : ['cash']
  const hints = {
    cash: t('checkout.cashHint'),
    card: t(cardProvider === 'practice' ? 'checkout.practiceHint' : 'checkout.cardHint'),
  }
  return (
    <section className={forms.panel}>
      <h2>{t('checkout.method')}</h2>
      <div role="radiogroup" aria-label={t('checkout.method')} className={styles.methods}>
        {methods.map((method) => (
          <label key={method} className={styles.method} data-chosen={value === method}>
            <input type="radio" name="method" checked={value === method} onChange={() => onChange(method)} />
            <span>
              <b>{t(`checkout.${method}`)}</b>
              <span className={forms.muted}>{hints[method]}</span>
            </span>
          </label>
        ))}
      </div>
      <ErrorText>{error}</ErrorText>
    </section>
  )
}
