import { useTranslation } from 'react-i18next'
import { useMatch, useNavigate } from 'react-router-dom'
import { limits } from '@shared/limits'
import { useSearch } from '../search/use-search'
import { Icon } from '../ui/icon'
import { usePausedInput } from '../ui/use-paused-input'
import styles from './search-box.module.css'

/** Typing here leads to the product list from any page. */
export function SearchBox() {
  const { t } = useTranslation('storefront')
  const navigate = useNavigate()
  const isOnSearchPage = useMatch('/products') !== null
  const [search, changeSearch] = useSearch()

  function searchFor(keyword: string): void {
    // One search is one step for Back, however many pauses it was typed with.
    if (isOnSearchPage) changeSearch({ keyword }, { replace: search.keyword !== '' })
    else void navigate({ pathname: '/products', search: new URLSearchParams({ keyword }).toString() })
  }
  const input = usePausedInput(isOnSearchPage ? search.keyword : '', searchFor)

  return (
    <form
      role="search"
      className={styles.search}
      onSubmit={(event) => {
        event.preventDefault()
        searchFor(input.value)
      }}
    >
      <Icon name="search" />
      <input
        type="search"
        dir={input.value ? 'auto' : undefined}
        placeholder={t('search.placeholder')}
        aria-label={t('search.label')}
        maxLength={limits.keywordMax}
        {...input}
      />
    </form>
  )
}
