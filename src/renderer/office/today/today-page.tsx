import { useQuery } from '@tanstack/react-query'
import { useTranslation } from 'react-i18next'
import { can } from '@shared/roles'
import { api } from '../api'
import { keys } from '../data/query-keys'
import { useUser } from '../session/session'
import { Page } from '../ui/page'
import { FirstSteps } from './first-steps'
import { SalesFigures } from './sales-figures'
import styles from './today.module.css'
import { WaitingWork } from './waiting-work'

export default function TodayPage() {
  const { t } = useTranslation('office')
  const { role } = useUser()
  const { data: isNewShop, isLoading } = useQuery({
    queryKey: [...keys.shop, 'isNew'],
    queryFn: async ({ signal }) => (await api.orders.list({ limit: 1 }, signal)).total === 0,
    // Orders are never deleted, so a shop that has one is not asked again.
    enabled: ({ state }) => can(role, 'manageCatalog') && state.data !== false,
  })

  return (
    <Page title={t('menu.today')}>
      <div className={styles.today} aria-busy={isLoading}>
        {isNewShop ? (
          <FirstSteps />
        ) : (
          <>
            <WaitingWork />
            {can(role, 'seeSales') && <SalesFigures />}
          </>
        )}
      </div>
    </Page>
  )
}
