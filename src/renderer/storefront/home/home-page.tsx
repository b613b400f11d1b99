import { useQuery } from '@tanstack/react-query'
import { useTranslation } from 'react-i18next'
import { shopQuery } from '../queries'
import { Loaded, Skeleton } from '../ui/loaded'
import { usePageTitle } from '../ui/use-page-title'
import { HomeSections } from './home-sections'
import { homeLayoutQuery } from './layout'
import { Promotions, Welcome } from './promotions'

export function HomePage() {
  const { t } = useTranslation('storefront')
  const shopName = useQuery(shopQuery).data?.name ?? t('nav.home')
  const query = useQuery(homeLayoutQuery)
  usePageTitle()

  return (
    <>
      <h1 className="visually-hidden">{shopName}</h1>
      <Loaded query={query} skeleton={<Skeleton height="var(--hero-height)" />}>
        {(layout) => (
          <>
            {layout.slides.length > 0 ? (
              <Promotions adverts={layout.slides} />
            ) : (
              <Welcome shopName={shopName} />
            )}
            <HomeSections layout={layout} />
          </>
        )}
      </Loaded>
    </>
  )
}
