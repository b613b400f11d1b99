import { keepPreviousData, queryOptions, useQuery, useQueryClient } from '@tanstack/react-query'
import { Input, type InputRef } from 'antd'
import { type KeyboardEvent, useEffect, useId, useRef, useState } from 'react'
import { useTranslation } from 'react-i18next'
import { limits } from '@shared/limits'
import { fold } from '@shared/text'
import { api, supports } from '../../api'
import { keys } from '../../data/query-keys'
import { scannedDigits } from '../../scanner/readings'
import { describeError } from '../../ui/describe-error'
import { Thumbnail } from '../../ui/thumbnail'
import { useSettled } from '../../ui/use-settled'
import { type Destination, destinationOf } from '../batch/batch'
import type { BatchStore } from '../batch/batch-store'
import { productsCoded } from '../batch/look-up'
import { matchBarcode } from '../batch/matching'
import styles from '../photos.module.css'
import { labelOf } from './group-heading'

const resultsShown = 6

/** Products with exactly this SKU or barcode, or else those that hold its words. */
const searchQuery = (typed: string) =>
  queryOptions({
    queryKey: [...keys.shop, 'photo search', typed],
    async queryFn({ signal }): Promise<{ found: Destination[]; isExact: boolean }> {
      const keyword = scannedDigits(typed.trim())
      const coded = await productsCoded([keyword])
      const { productIds, isSure } = matchBarcode(keyword, coded)
      const exact = productIds.flatMap((id) => coded.find((product) => product.id === id) ?? [])
      const products =
        exact.length > 0 ? exact : (await api.products.list({ keyword, limit: resultsShown }, signal)).items
      return { found: products.map(destinationOf), isExact: isSure }
    },
  })

interface Props {
  store: BatchStore
  firstKeyword: string
  onChoose: (destination: Destination) => void
}

export function ProductSearch({ store, firstKeyword, onChoose }: Props) {
  const { t } = useTranslation('photos')
  const queryClient = useQueryClient()
  const [typed, setTyped] = useState(firstKeyword)
  const [active, setActive] = useState(0)
  const keyword = useSettled(typed)
  const search = useQuery({ ...searchQuery(keyword), placeholderData: keepPreviousData })
  const input = useRef<InputRef>(null)
  const listId = useId()
  useEffect(() => input.current?.focus({ cursor: 'all' }), [])

  const drafts = Object.values(store.current().destinations).filter(
    ({ draft, title }) => draft && fold(title).includes(fold(keyword)),
  )
  const options = [...drafts, ...(search.data?.found ?? [])]
  const isCurrent = keyword === typed && !search.isPlaceholderData && search.isSuccess

  /** A scanner presses Enter before any list is there. Then only an exact match is taken. */
  async function choose(): Promise<void> {
    const shown = typed.trim() !== '' || active > 0 ? options[active] : undefined
    if (isCurrent && shown) return onChoose(shown)
    const result = await queryClient.fetchQuery(searchQuery(typed)).catch(() => undefined)
    if (result?.isExact && result.found[0]) onChoose(result.found[0])
    else input.current?.select()
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (event.key === 'ArrowDown') setActive(Math.min(active + 1, options.length - 1))
    else if (event.key === 'ArrowUp') setActive(Math.max(active - 1, 0))
    else if (event.key === 'Enter') void choose()
    else return
    event.preventDefault()
  }

  return (
    <>
      <Input
        ref={input}
        role="combobox"
        aria-label={t('assign.search')}
        aria-expanded
        aria-controls={listId}
        aria-activedescendant={options[active] && `${listId}-${active}`}
        placeholder={t('assign.search')}
        maxLength={limits.keywordMax}
        value={typed}
        onChange={({ target }) => {
          setTyped(target.value)
          setActive(0)
        }}
        onKeyDown={onKeyDown}
      />
      <div className={styles.results}>
        <ul id={listId} role="listbox" aria-label={t('assign.existing')}>
          {options.map((option, index) => (
            <li
              key={option.id}
              id={`${listId}-${index}`}
              role="option"
              aria-selected={index === active}
              onClick={() => onChoose(option)}
            >
              <Thumbnail folder="products" file={option.pictures[0]} />
              <bdi>{labelOf(option)}</bdi>
              <span>{option.draft ? t('group.draft') : t('assign.has', { n: option.pictures.length })}</span>
            </li>
          ))}
        </ul>
        {search.isError && <p role="alert">{describeError(search.error)}</p>}
        {isCurrent && options.length === 0 && (
          <p role="status">{t(supports('product-status') ? 'assign.none' : 'assign.noneWithoutDrafts')}</p>
        )}
      </div>
    </>
  )
}
