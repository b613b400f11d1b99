import { useTranslation } from 'react-i18next'
import { BrowseAllLink } from '../ui/browse-all-link'
import { Notice } from '../ui/notice'
import { usePageTitle } from '../ui/use-page-title'

export function NotFoundPage({ missing = 'page' }: { missing?: 'page' | 'product' }) {
  const { t } = useTranslation('storefront')
  const title = t(`notFound.${missing}.title`)
  usePageTitle(title)
  return (
    <Notice
      isPage
      icon={missing === 'page' ? 'search' : 'bag'}
      title={title}
      hint={t(`notFound.${missing}.hint`)}
    >
      <BrowseAllLink />
    </Notice>
  )
}
