import { useTranslation } from 'react-i18next'
import type { Cart } from '@shared/models'
import styles from '../forms/form.module.css'
import { shopper } from '../session/session'
import controls from '../ui/controls.module.css'
import { useCartEdit } from './use-cart-edit'

export function PendingPayment({ cart: { pendingPayment } }: { cart: Cart }) {
  const { t } = useTranslation('shopper')
  const edit = useCartEdit()
  if (!pendingPayment) return null
  return (
    <div role="status" className={`${styles.callout} ${styles.wide}`}>
      <b>{t('pending.title')}</b>
      <p>{t('pending.hint')}</p>
      <div className={styles.buttons}>
        {pendingPayment.url && (
          <a href={pendingPayment.url} className={controls.button}>
            {t('pending.continue')}
          </a>
        )}
        <button
          type="button"
          className={controls.secondary}
          onClick={() => edit.mutate(shopper.cart.giveUpPayment)}
        >
          {t('pending.giveUp')}
        </button>
      </div>
    </div>
  )
}
