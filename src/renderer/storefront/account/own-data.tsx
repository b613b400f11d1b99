import { useMutation } from '@tanstack/react-query'
import { useState } from 'react'
import { useTranslation } from 'react-i18next'
import { useNavigate } from 'react-router-dom'
import { handToBrowser } from '@renderer/host/hand-to-browser'
import { PasswordField } from '../forms/field'
import styles from '../forms/form.module.css'
import { Submit } from '../forms/submit'
import { useForm } from '../forms/use-form'
import { forgetShopper } from '../session/actions'
import { describeFailure, refusesField } from '../session/failures'
import { isRefusal, shopper } from '../session/session'
import controls from '../ui/controls.module.css'
import { Dialog } from '../ui/dialog'
import { toasts } from '../ui/toasts'

function EraseDialog({ onClose }: { onClose: () => void }) {
  const { t } = useTranslation('shopper')
  const navigate = useNavigate()
  const form = useForm({
    initial: { password: '' },
    check: ({ password }) => [!password && { field: 'password', message: t('password.currentRequired') }],
    async send({ password }) {
      await shopper.account.erase(password)
      await forgetShopper(navigate)
      toasts().success(t('ownData.erased'))
    },
    explain(error) {
      if (refusesField(error, 'password')) return { field: 'password', message: t('password.currentWrong') }
      return (
        isRefusal(error, 'orders-open') && { message: t('ownData.ordersOpen', { replace: error.details }) }
      )
    },
  })
  return (
    <Dialog title={t('ownData.erase')} onClose={onClose}>
      <form className={styles.stack} {...form.props}>
        <p>{t('ownData.effect')}</p>
        <PasswordField
          label={t('password.current')}
          autoComplete="current-password"
          {...form.field('password')}
        />
        <Submit label={t('ownData.confirm')} isFinal {...form.status}>
          <button type="button" className={controls.secondary} onClick={onClose}>
            {t('cancel')}
          </button>
        </Submit>
      </form>
    </Dialog>
  )
}

export function OwnData() {
  const { t } = useTranslation('shopper')
  const [isErasing, setIsErasing] = useState(false)
  const download = useMutation({
    mutationFn: shopper.account.export,
    onSuccess(data) {
      const file = new Blob([JSON.stringify(data, null, 2)], { type: 'application/json' })
      handToBrowser(file, `${t('ownData.title')}.json`)
    },
    onError: (error) => toasts().error(describeFailure(error)),
  })
  return (
    <section className={`${styles.panel} ${styles.wide}`}>
      <h2>{t('ownData.title')}</h2>
      <p>{t('ownData.intro')}</p>
      <div className={styles.buttons}>
        <button
          type="button"
          className={controls.secondary}
          aria-disabled={download.isPending}
          onClick={() => download.isPending || download.mutate()}
        >
          {t('ownData.download')}
        </button>
        <button type="button" className={controls.secondary} onClick={() => setIsErasing(true)}>
          {t('ownData.erase')}
        </button>
      </div>
      {isErasing && <EraseDialog onClose={() => setIsErasing(false)} />}
    </section>
  )
}
