import { keepPreviousData, useQuery } from '@tanstack/react-query'
import { useTranslation } from 'react-i18next'
import type { GroupKind } from '../paths'
import { groupsQuery, pageSizes } from '../queries'
import { BrowseAllLink } from '../ui/browse-all-link'
import { Skeleton } from '../ui/loaded'
import { Notice } from '../ui/notice'
import { PageHeading } from '../ui/page-heading'
import { PagedList } from '../ui/paged-list'
import { usePage } from '../ui/pagination'
import { GroupTiles } from './group-tiles'

/** All categories, or all brands. */
export function GroupsPage({ kind }: { kind: GroupKind }) {
  const { t } = useTranslation('storefront')
  const page = usePage()
  const groups = useQuery({
    ...groupsQuery(kind, { page, limit: pageSizes.list }),
    placeholderData: keepPreviousData,
  })
  return (
    <>
      <PageHeading title={t(`${kind}.title`)} />
      <PagedList
        query={groups}
        skeleton={<Skeleton height="240px" />}
        empty={
          <Notice icon="bag" title={t(`${kind}.empty`)}>
            <BrowseAllLink />
          </Notice>
        }
      >
        {(items) => <GroupTiles kind={kind} groups={items} />}
      </PagedList>
    </>
  )
}
