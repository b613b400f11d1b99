import { useTranslation } from 'react-i18next'
import controls from '../ui/controls.module.css'
import { Notice } from '../ui/notice'

/** Stands in for a page whose code did not arrive. A browser asks for it again only after a reload. */
export function NotLoadedPage() {
  const { t } = useTranslation('storefront')
  return (
    <Notice isPage icon="warning" title={t('failed.connection')}>
      <button type="button" className={controls.button} onClick={() => window.location.reload()}>
        {t('failed.retry')}
      </button>
    </Notice>
  )
}
