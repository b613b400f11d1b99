import { useTranslation } from 'react-i18next'
import { Outlet } from 'react-router-dom'
import { Page } from '../ui/page'

export function OrdersPage() {
  const { t } = useTranslation('office')
  return (
    <Page title={t('menu.orders')}>
      <Outlet />
    </Page>
  )
}
