import { useTranslation } from 'react-i18next'
import { can } from '@shared/roles'
import { useUser } from '../session/session'
import { Page } from '../ui/page'
import { SalesFigures } from './sales-figures'
import styles from './today.module.css'
import { WaitingWork } from './waiting-work'

export default function TodayPage() {
  const { t } = useTranslation('office')
  const { role } = useUser()
  return (
    <Page title={t('menu.today')}>
      <div className={styles.today}>
        <WaitingWork />
        {can(role, 'seeSales') && <SalesFigures />}
      </div>
    </Page>
  )
}
