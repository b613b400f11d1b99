import { DownloadOutlined } from '@ant-design/icons'
import { useMutation } from '@tanstack/react-query'
import { Alert, Button, Checkbox, Flex } from 'antd'
import { useState } from 'react'
import { useTranslation } from 'react-i18next'
import { shopDay } from '@shared/calendar'
import type { Holdings } from '@shared/contract/privacy'
import type { Person } from '@shared/privacy'
import { useLanguage } from '@renderer/locales/use-language'
import { api } from '../api'
import { isRefusal } from '../data/query-client'
import { Phone } from '../orders/order-facts'
import { formatCount } from '../ui/format-count'
import { joinList } from '../ui/join-list'
import { useToast } from '../ui/use-toast'
import styles from './customers.module.css'

interface HeldDataProps {
  person: Person
  holdings: Holdings
  onInclude: (other: Person) => void
  onErased: () => void
}

/** A family shares a phone, and a gift goes to another's, so the admin decides what is the same person. */
function Others({ holdings, onInclude }: Pick<HeldDataProps, 'holdings' | 'onInclude'>) {
  const { t } = useTranslation('customers')
  const { otherEmails, otherPhones } = holdings
  if (otherEmails.length + otherPhones.length === 0) return null
  return (
    <Flex wrap gap={8} align="center">
      {t('privacy.others')}
      {otherEmails.map((email) => (
        <Button key={email} size="small" onClick={() => onInclude({ email })}>
          <bdi>{email}</bdi>
        </Button>
      ))}
      {otherPhones.map((phone) => (
        <Button key={phone} size="small" onClick={() => onInclude({ phone })}>
          <Phone phone={phone} />
        </Button>
      ))}
    </Flex>
  )
}

export function HeldData({ person, holdings, onInclude, onErased }: HeldDataProps) {
  const { t } = useTranslation(['customers', 'office'])
  const language = useLanguage()
  const toast = useToast()
  const [isSure, setIsSure] = useState(false)
  const { name, hasAccount, openOrders, isBlacklisted } = holdings

  const download = useMutation({
    mutationFn: () => api.personalData.download(person, `${t('privacy.title')} ${shopDay(new Date())}.json`),
    onSuccess: () => toast.success(t('office:export.done')),
    onError: (error) => isRefusal(error, 'cancelled') || toast.failure(error),
  })
  const erase = useMutation({
    mutationFn: () => api.personalData.erase(person),
    onSuccess() {
      toast.success(t('privacy.erased'))
      onErased()
    },
    onError: (error) => toast.failure(error),
  })

  const numbers = joinList(openOrders.map((number) => `#${number}`))
  return (
    <section className={styles.held} aria-label={name}>
      <h3>
        <bdi>{name}</bdi>
      </h3>
      <dl className={styles.totals}>
        <div>
          <dt>{t('privacy.account')}</dt>
          <dd>{t(hasAccount ? 'privacy.included' : 'privacy.notIncluded')}</dd>
        </div>
        {(['orders', 'reviews', 'invoices'] as const).map((kind) => (
          <div key={kind}>
            <dt>{t(`privacy.${kind}`)}</dt>
            <dd>{formatCount(holdings[kind], language)}</dd>
          </div>
        ))}
      </dl>
      <Others holdings={holdings} onInclude={onInclude} />
      <p>
        {t('privacy.effect')} {isBlacklisted && t('privacy.blacklisted')}
      </p>
      {numbers ? (
        <Alert showIcon type="warning" title={t('office:errors.orders-open', { numbers })} />
      ) : (
        <Checkbox checked={isSure} onChange={({ target }) => setIsSure(target.checked)}>
          {t('privacy.sure')}
        </Checkbox>
      )}
      <Flex gap={8} justify="end">
        <Button
          icon={<DownloadOutlined aria-hidden />}
          loading={download.isPending}
          onClick={() => download.mutate()}
        >
          {t('privacy.download')}
        </Button>
        <Button
          danger
          type="primary"
          disabled={!isSure}
          loading={erase.isPending}
          onClick={() => erase.mutate()}
        >
          {t('privacy.erase')}
        </Button>
      </Flex>
    </section>
  )
}
