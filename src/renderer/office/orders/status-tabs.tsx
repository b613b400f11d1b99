import { keepPreviousData, useQuery } from '@tanstack/react-query'
import { useEffect, useEffectEvent, useRef } from 'react'
import { useTranslation } from 'react-i18next'
import { useSearchParams } from 'react-router-dom'
import { directionOf } from '@shared/languages'
import { orderStatuses } from '@shared/order-status'
import { useLanguage } from '@renderer/locales/use-language'
import { api } from '../api'
import { keys } from '../data/query-keys'
import { readChoices, useListAddress } from '../grid/list-address'
import { formatCount } from '../ui/format-count'
import { shortcutOf } from '../ui/use-shortcut'
import styles from '../ui/page-tabs.module.css'
import { readOrderFilters } from './order-filters'

const tabs = ['all', ...orderStatuses] as const
type Tab = (typeof tabs)[number]

/** What each tab would list, under the search and the other filters. */
function useCounts(keyword?: string) {
  const [parameters] = useSearchParams()
  const others = new URLSearchParams(parameters)
  others.delete('status')
  const query = { keyword, filters: readOrderFilters(others) }
  return useQuery({
    queryKey: [...keys.list('orders', query), 'counts'],
    queryFn: ({ signal }) => api.desk.counts(query, signal),
    placeholderData: keepPreviousData,
  }).data
}

/** A link may ask for several statuses, as To ship does. Each of their tabs is then marked. */
function tabsIn(parameters: URLSearchParams): Tab[] {
  const statuses = readChoices(parameters.get('status'), orderStatuses)
  return statuses.length > 0 ? statuses : ['all']
}

/** The left and right arrows go through the tabs, from the list as well as from the tabs themselves. */
export function StatusTabs({ keyword }: { keyword?: string }) {
  const { t } = useTranslation('orders')
  const language = useLanguage()
  const { parameters, change } = useListAddress()
  const counts = useCounts(keyword)
  const list = useRef<HTMLDivElement>(null)
  const open = tabsIn(parameters)
  const choose = (tab: Tab): void => change({ status: tab === 'all' ? null : tab })

  const onKeyDown = useEffectEvent((event: KeyboardEvent) => {
    const arrows = ['ArrowLeft', 'ArrowRight']
    const arrow = (directionOf(language) === 'rtl' ? arrows.toReversed() : arrows).indexOf(shortcutOf(event))
    const { target } = event
    if (arrow < 0 || !(target instanceof Element) || !target.matches('main [role=grid], main [role=tab]'))
      return
    event.preventDefault()
    // Read afresh: a second press can come before the next render.
    const [current = 'all'] = tabsIn(new URLSearchParams(window.location.search))
    const position = (tabs.indexOf(current) + (arrow === 0 ? tabs.length - 1 : 1)) % tabs.length
    choose(tabs[position] ?? 'all')
    if (list.current?.contains(target)) list.current.querySelectorAll('button')[position]?.focus()
  })
  useEffect(() => {
    const listener = (event: KeyboardEvent): void => onKeyDown(event)
    window.addEventListener('keydown', listener)
    return () => window.removeEventListener('keydown', listener)
  }, [])

  return (
    <div
      ref={list}
      role="tablist"
      aria-label={t('columns.status')}
      aria-multiselectable={open.length > 1}
      className={styles.tabs}
    >
      {tabs.map((tab) => (
        <button
          key={tab}
          type="button"
          role="tab"
          aria-selected={open.includes(tab)}
          tabIndex={tab === open[0] ? 0 : -1}
          onClick={() => choose(tab)}
        >
          {t(`tabs.${tab}`)}{' '}
          <span className={styles.count}>{counts && formatCount(counts[tab], language)}</span>
        </button>
      ))}
    </div>
  )
}
