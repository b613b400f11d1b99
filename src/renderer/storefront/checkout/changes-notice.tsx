import { useTranslation } from 'react-i18next'
import { Link } from 'react-router-dom'
import type { Cart } from '@shared/models'
import { shortagesIn } from '../cart/shortages'
import styles from '../forms/form.module.css'
import { paths } from '../paths'
import { describeCouponProblem, describeShortage } from '../session/failures'
import controls from '../ui/controls.module.css'
import { isolate } from '../ui/isolate'
import { useMoney } from '../ui/use-money'
import { type CartChange, changesBetween } from './changes'

interface ChangesNoticeProps {
  /** The cart as it was when the checkout opened. */
  seen: Cart
  now: Cart
  /** The cart that was on show when the shop last turned the order down. */
  refused?: Cart
}

/** Tells the shopper what is no longer as they saw it, before they order. */
export function ChangesNotice({ seen, now, refused }: ChangesNoticeProps) {
  const { t } = useTranslation('shopper')
  const money = useMoney()

  function describe(change: CartChange): string {
    if (change.kind === 'discount') {
      const cause = now.couponProblem ? `${describeCouponProblem(now.couponProblem)} ` : ''
      return cause + t('changes.discount', { was: money(change.was), now: money(change.now) })
    }
    const title = isolate(change.title)
    if (change.kind === 'price')
      return t('changes.price', { title, was: money(change.was), now: money(change.now) })
    if (change.kind === 'quantity') return t('changes.quantity', { title, was: change.was, now: change.now })
    return t(`changes.${change.kind}`, { title })
  }

  const shortages = shortagesIn(now).map(({ title, quantity }) => describeShortage(title, quantity))
  // Two colours of one product have the same news.
  const news = new Set([...shortages, ...changesBetween(seen, now).map(describe)])
  if (refused && refused.deliveryCentimes !== now.deliveryCentimes)
    news.add(
      t('changes.delivery', { was: money(refused.deliveryCentimes), now: money(now.deliveryCentimes) }),
    )
  if (news.size === 0) return null

  return (
    <div role="alert" className={styles.callout}>
      <b>{t('changes.title')}</b>
      <ul>
        {[...news].map((sentence) => (
          <li key={sentence}>{sentence}</li>
        ))}
      </ul>
      {shortages.length > 0 ? (
        <Link to={paths.cart} className={controls.link}>
          {t('changes.editCart')}
        </Link>
      ) : (
        <p>{t('changes.total', { total: money(now.totalCentimes) })}</p>
      )}
    </div>
  )
}
