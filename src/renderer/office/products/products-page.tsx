import { useTranslation } from 'react-i18next'
import { Outlet } from 'react-router-dom'
import { Page } from '../ui/page'

export function ProductsPage() {
  const { t } = useTranslation('office')
  return (
    <Page title={t('menu.products')}>
      <Outlet />
    </Page>
  )
}
