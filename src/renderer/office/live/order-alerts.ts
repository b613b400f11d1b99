import { useEffect, useRef, useState } from 'react'
import { useTranslation } from 'react-i18next'
import { useNavigate } from 'react-router-dom'
import type { Order } from '@shared/models'
import { formatMoney } from '@shared/money'
import { isRestocked } from '@shared/order-status'
import { host } from '@renderer/host/office-host'
import { useLanguage } from '@renderer/locales/use-language'
import { api } from '../api'
import { useUser } from '../session/session'
import { useToast } from '../ui/use-toast'
import { useNews } from './news'

const preference = 'orderAlerts'
/** Orders that follow a notification this closely are told of together. */
const quietMs = 10_000
const ordersNamed = 8

const areOn = (): boolean => host.preferences.get(preference) !== 'off' && host.notifications.isPermitted()

export function useOrderAlertsSwitch() {
  const { t } = useTranslation('office')
  const toast = useToast()
  const [isOn, setIsOn] = useState(areOn)

  async function toggle(): Promise<void> {
    if (!isOn && !(await host.notifications.askPermission())) return toast.notice(t('alerts.blocked'))
    host.preferences.set(preference, isOn ? 'off' : 'on')
    setIsOn(!isOn)
  }
  return { isOn, toggle }
}

/** A card order is news once it is paid, and not while its shopper is still paying. */
const isNews = (order: Order, action: string): boolean =>
  !isRestocked(order.status) && (order.card ? action === 'order.card' && order.card.state === 'paid' : true)

/** Raises a system notification for each order that someone else places. */
export function OrderAlerts(): null {
  const { t } = useTranslation('office')
  const language = useLanguage()
  const navigate = useNavigate()
  const user = useUser()
  const burst = useRef<{ waiting: Order[]; timer?: number }>({ waiting: [] })

  function show(first: Order, all: Order[]): void {
    if (all.length > 1) {
      const numbers = all.slice(0, ordersNamed).map(({ number }) => `#${number}`)
      const body = numbers.join(' ') + (all.length > ordersNamed ? ' …' : '')
      return host.notifications.show(
        t('alerts.several', { total: all.length }),
        body,
        () => void navigate('/admin/allorders'),
      )
    }
    const { id, number, customer, address, totalCentimes } = first
    const body = [customer.name, address.city, formatMoney(totalCentimes, language)]
      .filter(Boolean)
      .join(' · ')
    host.notifications.show(t('alerts.one', { number }), body, () => void navigate(`/admin/orders/${id}`))
  }

  function tellOfWaiting(): void {
    const orders = burst.current.waiting.splice(0)
    const [first] = orders
    burst.current.timer = first && window.setTimeout(tellOfWaiting, quietMs)
    if (first && areOn()) show(first, orders)
  }

  async function consider(id: string, action: string): Promise<void> {
    const order = await api.orders.get(id)
    if (!isNews(order, action)) return
    burst.current.waiting.push(order)
    if (burst.current.timer === undefined) tellOfWaiting()
  }

  useNews(({ action, actor, records: [record] }) => {
    const mayBeNew = action === 'order.create' || action === 'order.card'
    // If the order cannot be read, the office is already saying that the shop is out of reach.
    if (mayBeNew && record && actor?.id !== user.id && areOn()) consider(record.id, action).catch(() => {})
  })
  useEffect(() => {
    const held = burst.current
    return () => clearTimeout(held.timer)
  }, [])
  return null
}
