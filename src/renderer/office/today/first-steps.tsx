import { CheckOutlined } from '@ant-design/icons'
import { useQuery } from '@tanstack/react-query'
import { Button } from 'antd'
import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { useNavigate } from 'react-router-dom'
import { missingMentions } from '@shared/invoices'
import { can } from '@shared/roles'
import type { SettingsOverview } from '@shared/settings'
import { host } from '@renderer/host/office-host'
import { api } from '../api'
import { keys } from '../data/query-keys'
import { useUser } from '../session/session'
import { settingsQuery } from '../settings/use-settings'
import styles from './first-steps.module.css'

/** Each is named after its section of the settings, and is done once the shop has this. */
const settingSteps = [
  { name: 'shop', isDone: ({ settings }) => settings.phone !== null },
  {
    name: 'delivery',
    isDone: ({ settings }) =>
      settings.deliveryFeeCentimes > 0 || Object.keys(settings.cityFeesCentimes).length > 0,
  },
  { name: 'invoices', isDone: ({ settings }) => missingMentions(settings).length === 0 },
  { name: 'mail', isDone: ({ mail }) => mail.source !== null },
] as const satisfies { name: string; isDone: (overview: SettingsOverview) => boolean }[]

/** Stands in for the figures of a shop that has had no order, and leads up to its first. */
export function FirstSteps() {
  const { t } = useTranslation('today')
  const navigate = useNavigate()
  const isAdmin = can(useUser().role, 'manageSettings')
  const { data: overview } = useQuery({ ...settingsQuery, enabled: isAdmin })
  const { data: hasProducts = false } = useQuery({
    queryKey: [...keys.shop, 'hasProducts'],
    queryFn: async ({ signal }) => (await api.products.list({ limit: 1 }, signal)).total > 0,
  })
  const goTo = (path: string) => () => void navigate(`/admin/${path}`)

  return (
    <section className={styles.firstSteps}>
      <h2>{t('firstSteps.title')}</h2>
      <p>{t('firstSteps.hint')}</p>
      <ol>
        <Step name="products" isDone={hasProducts}>
          <Button onClick={goTo('import')}>{t('firstSteps.products.fromFile')}</Button>
          <Button type={hasProducts ? 'default' : 'primary'} onClick={goTo('addproduct')}>
            {t('firstSteps.products.action')}
          </Button>
        </Step>
        {isAdmin &&
          settingSteps.map(({ name, isDone }) => (
            <Step key={name} name={name} isDone={overview !== undefined && isDone(overview)}>
              <Button onClick={goTo(`settings/${name}`)}>{t(`firstSteps.${name}.action`)}</Button>
            </Step>
          ))}
        <Step name="order" isDone={false}>
          <Button onClick={() => host.openPreview('/')}>{t('firstSteps.order.preview')}</Button>
          <Button
            type={hasProducts ? 'primary' : 'default'}
            disabled={!hasProducts}
            onClick={goTo('neworder')}
          >
            {t('firstSteps.order.action')}
          </Button>
        </Step>
      </ol>
    </section>
  )
}

interface StepProps {
  name: 'products' | (typeof settingSteps)[number]['name'] | 'order'
  isDone: boolean
  /** Its buttons. */
  children: ReactNode
}

function Step({ name, isDone, children }: StepProps) {
  const { t } = useTranslation('today')
  return (
    <li>
      <span className={styles.mark}>{isDone && <CheckOutlined aria-label={t('firstSteps.done')} />}</span>
      <div className={styles.words}>
        <h3>{t(`firstSteps.${name}.title`)}</h3>
        <p>{t(`firstSteps.${name}.text`)}</p>
      </div>
      <div className={styles.buttons}>{children}</div>
    </li>
  )
}
