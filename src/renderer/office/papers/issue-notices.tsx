import { useQuery } from '@tanstack/react-query'
import { Alert } from 'antd'
import { useTranslation } from 'react-i18next'
import type { InvoicingPlan } from '@shared/contract/invoices'
import { missingMentions } from '@shared/invoices'
import type { Selection } from '@renderer/api/list-query'
import { api } from '../api'
import { keys } from '../data/query-keys'
import { useLetterhead } from './use-letterhead'

export const useInvoicingPlan = (orders: Selection, { enabled = true } = {}) =>
  useQuery({
    queryKey: [...keys.shop, 'orders', 'invoicing', orders],
    queryFn: ({ signal }) => api.papers.planInvoices(orders, signal),
    enabled,
    gcTime: 0,
  })

export function PlanWords({ plan }: { plan: InvoicingPlan }) {
  const { t } = useTranslation('papers')
  return (['toIssue', 'invoiced', 'skipped'] as const)
    .filter((part) => plan[part] > 0)
    .map((part) => <p key={part}>{t(`plan.${part}`, { count: plan[part] })}</p>)
}

/** Shown before issuing, as mentions cannot be added afterwards. */
export function MentionsWarning() {
  const { t } = useTranslation(['papers', 'settings'])
  const letterhead = useLetterhead()
  const missing = letterhead ? missingMentions(letterhead.seller) : []
  if (missing.length === 0) return null
  const names = missing.map((name) => t(`settings:labels.${name}`)).join(' · ')
  return <Alert type="warning" title={t('mentions.missing')} description={t('mentions.where', { names })} />
}
