import { useQuery } from '@tanstack/react-query'
import { useId } from 'react'
import { useTranslation } from 'react-i18next'
import { limits } from '@shared/limits'
import { readAmount } from '@shared/money'
import type { GroupKind } from '../paths'
import { groupsQuery } from '../queries'
import controls from '../ui/controls.module.css'
import { usePausedInput } from '../ui/use-paused-input'
import styles from './filters.module.css'
import { countFilters, noFilters, priceBound } from './search'
import { useSearch } from './use-search'

export function Filters() {
  const { t } = useTranslation('storefront')
  const [search, changeSearch] = useSearch()
  return (
    <div className={styles.filters}>
      <GroupFilter kind="categories" />
      <GroupFilter kind="brands" />
      <PriceFilter />
      {countFilters(search) > 0 && (
        <button type="button" className={controls.link} onClick={() => changeSearch(noFilters)}>
          {t('filters.clear')}
        </button>
      )}
    </div>
  )
}

function GroupFilter({ kind }: { kind: GroupKind }) {
  const { t } = useTranslation('storefront')
  const [search, changeSearch] = useSearch()
  const groups = useQuery(groupsQuery(kind, { sort: 'name', limit: limits.pageSize.max })).data?.items ?? []
  if (groups.length === 0) return null

  const chosen = search[kind]
  const toggle = (id: string): void =>
    changeSearch({ [kind]: chosen.includes(id) ? chosen.filter((other) => other !== id) : [...chosen, id] })

  return (
    <fieldset>
      <legend>{t(`${kind}.title`)}</legend>
      <div className={styles.choices}>
        {groups.map(({ id, name }) => (
          <label key={id}>
            <input type="checkbox" checked={chosen.includes(id)} onChange={() => toggle(id)} />
            <span>
              <bdi>{name}</bdi>
            </span>
          </label>
        ))}
      </div>
    </fieldset>
  )
}

const isUnreadable = (typed: string): boolean => typed.trim() !== '' && readAmount(typed) === null

function PriceFilter() {
  const { t } = useTranslation('storefront')
  const [{ from, to }] = useSearch()
  const problemId = useId()
  const isBackwards = (priceBound(from) ?? 0) > (priceBound(to) ?? Infinity)
  return (
    <fieldset>
      <legend>{t('filters.price')}</legend>
      <div className={styles.bounds}>
        <PriceBound bound="from" problemId={problemId} />
        <PriceBound bound="to" problemId={problemId} />
      </div>
      <p id={problemId} className={styles.problem} aria-live="polite">
        {[from, to].some(isUnreadable) && t('filters.notAnAmount')}
        {isBackwards && t('filters.backwards')}
      </p>
    </fieldset>
  )
}

function PriceBound({ bound, problemId }: { bound: 'from' | 'to'; problemId: string }) {
  const { t } = useTranslation('storefront')
  const [search, changeSearch] = useSearch()
  const input = usePausedInput(search[bound], (typed) =>
    changeSearch({ [bound]: typed }, { replace: search[bound] !== '' }),
  )
  return (
    <label>
      {t(`filters.${bound}`)}
      <input
        className={controls.field}
        inputMode="decimal"
        aria-invalid={isUnreadable(search[bound])}
        aria-describedby={problemId}
        {...input}
      />
    </label>
  )
}
