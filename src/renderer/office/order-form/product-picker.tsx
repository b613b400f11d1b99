import { keepPreviousData, queryOptions, useQuery, useQueryClient } from '@tanstack/react-query'
import { Select } from 'antd'
import { type KeyboardEvent, useState } from 'react'
import { useTranslation } from 'react-i18next'
import { limits } from '@shared/limits'
import type { Product } from '@shared/models'
import { fold } from '@shared/text'
import type { ProductQuery } from '@renderer/api/list-query'
import { api } from '../api'
import { keys } from '../data/query-keys'
import { scannedDigits } from '../scanner/readings'
import { describeError } from '../ui/describe-error'
import { Money } from '../ui/money'
import { NoOptions } from '../ui/no-options'
import { Thumbnail } from '../ui/thumbnail'
import { useSettled } from '../ui/use-settled'
import { useToast } from '../ui/use-toast'
import { wholeList } from '../ui/whole-list'
import { FormField, inputProps, useOrderForm } from './form-field'
import styles from './order-form.module.css'

function searchQuery(text: string) {
  const keyword = scannedDigits(text.trim()).slice(0, limits.keywordMax)
  const query: ProductQuery = { keyword, filters: { status: ['active'] }, sort: '-sold', limit: 20 }
  return queryOptions({
    queryKey: keys.list('products', query),
    queryFn: ({ signal }) => api.products.list(query, signal),
  })
}

function hasCode({ sku, barcode }: Product, text: string): boolean {
  const code = fold(scannedDigits(text.trim()))
  return code === barcode || (sku !== null && code === fold(sku))
}

/** Ant Design marks a list's first option one render after drawing it, and until then Enter picks nothing. */
function hasMarkedOption(input: EventTarget): boolean {
  const optionId = input instanceof Element && input.getAttribute('aria-activedescendant')
  return Boolean(optionId && document.getElementById(optionId))
}

function Found({ product: { title, sku, pictures, priceCentimes, quantity } }: { product: Product }) {
  const { t } = useTranslation('orderForm')
  return (
    <span className={styles.found}>
      <Thumbnail folder="products" file={pictures[0] ?? null} size={32} />
      <span>
        <bdi>{title}</bdi>
        <small>
          <bdi>{sku}</bdi>
          {sku && ' · '}
          {quantity > 0 ? t('inStock', { left: quantity }) : t('outOfStock')}
        </small>
      </span>
      <Money centimes={priceCentimes} />
    </span>
  )
}

/** Finds a product by title, SKU or barcode. `isByCode` says that its whole code was typed or scanned. */
export function ProductPicker({ onPick }: { onPick: (product: Product, isByCode: boolean) => void }) {
  const { t } = useTranslation('orderForm')
  const toast = useToast()
  const queryClient = useQueryClient()
  const { problems } = useOrderForm()
  const [text, setText] = useState('')
  const searched = useSettled(text)
  const { data, error, isPlaceholderData } = useQuery({
    ...searchQuery(searched),
    enabled: searched.trim() !== '',
    placeholderData: keepPreviousData,
  })
  const isCurrent = searched === text && !isPlaceholderData && data !== undefined
  const found = (data?.items ?? []).toSorted(
    (a, b) => Number(hasCode(b, searched)) - Number(hasCode(a, searched)),
  )

  async function pickOnceFound(): Promise<void> {
    // Emptied at once, so that a second scan does not run into this one.
    setText('')
    try {
      const { items } = await queryClient.fetchQuery(searchQuery(text))
      const coded = items.filter((product) => hasCode(product, text))
      const [only, ...others] = coded.length > 0 ? coded : items
      if (only && others.length === 0) onPick(only, coded.length > 0)
      else setText((typedSince) => typedSince || text)
    } catch (failure) {
      setText((typedSince) => typedSince || text)
      toast.failure(failure)
    }
  }

  function onKeyDownCapture(event: KeyboardEvent): void {
    // The list is open for as long as there is text. Only a second Escape is for the drawer.
    if (event.key === 'Escape' && text !== '') {
      event.stopPropagation()
      setText('')
    }
    // A scanner's Enter comes before the list does, and must not pick from the last search.
    if (event.key !== 'Enter' || (isCurrent && text !== '' && hasMarkedOption(event.target))) return
    event.preventDefault()
    event.stopPropagation()
    if (text.trim() !== '') void pickOnceFound()
  }

  function pick(id: string): void {
    const product = found.find((candidate) => candidate.id === id)
    setText('')
    if (product) onPick(product, hasCode(product, text))
  }

  return (
    <div onKeyDownCapture={onKeyDownCapture}>
      <FormField name="lines">
        <Select<string | null>
          {...inputProps('lines', problems)}
          placeholder={t('findProduct')}
          showSearch={{ filterOption: false, searchValue: text, onSearch: setText }}
          suffix={null}
          {...wholeList}
          // In a low window a taller list would lie over its own search box.
          listHeight={window.innerHeight / 3}
          open={text.trim() !== ''}
          notFoundContent={
            <NoOptions>{error ? describeError(error) : t(isCurrent ? 'noProduct' : 'searching')}</NoOptions>
          }
          options={found.map((product) => ({ value: product.id, label: <Found product={product} /> }))}
          value={null}
          onChange={(id) => id && pick(id)}
          onBlur={() => setText('')}
        />
      </FormField>
    </div>
  )
}
