import { useTranslation } from 'react-i18next'
import { Link, useSearchParams } from 'react-router-dom'
import { Icon } from './icon'
import { pageNumbers } from './page-numbers'
import styles from './pagination.module.css'

/** The page that the address asks for. Anything that is no page number means the first. */
export function usePage(): number {
  const [parameters] = useSearchParams()
  const page = parameters.get('page') ?? ''
  return /^[1-9]\d{0,5}$/.test(page) ? Number(page) : 1
}

/** Gives the link to another page of the same list. */
export function usePageLink(): (page: number) => { search: string } {
  const [parameters] = useSearchParams()
  return (page) => {
    const changed = new URLSearchParams(parameters)
    if (page === 1) changed.delete('page')
    else changed.set('page', String(page))
    return { search: changed.toString() }
  }
}

interface PaginationProps {
  pageCount: number
  /** The id of what to scroll to on a new page, in place of the top. */
  anchor?: string
}

export function Pagination({ pageCount, anchor }: PaginationProps) {
  const { t } = useTranslation('storefront')
  const current = usePage()
  const pageLink = usePageLink()
  if (pageCount <= 1) return null

  const to = (page: number) => ({ ...pageLink(page), hash: anchor })
  return (
    <nav className={styles.pagination} aria-label={t('pages.label')}>
      {current > 1 && (
        <Link to={to(current - 1)} rel="prev" aria-label={t('pages.previous')}>
          <Icon name="previous" />
        </Link>
      )}
      {pageNumbers(current, pageCount).map((page, index) =>
        page === 'gap' ? (
          <span key={`gap-${index}`} aria-hidden>
            …
          </span>
        ) : (
          <Link
            key={page}
            to={to(page)}
            aria-label={t('pages.page', { page })}
            aria-current={page === current ? 'page' : undefined}
          >
            {page}
          </Link>
        ),
      )}
      {current < pageCount && (
        <Link to={to(current + 1)} rel="next" aria-label={t('pages.next')}>
          <Icon name="next" />
        </Link>
      )}
    </nav>
  )
}
