import { Modal } from 'antd'
import { type KeyboardEvent, useEffect, useLayoutEffect, useRef, useState } from 'react'
import { flushSync } from 'react-dom'
import { useTranslation } from 'react-i18next'
import type { StockLevel } from '@shared/contract/warehouse'
import { api } from '../api'
import { Item } from '../scanner/item'
import { focusScanField, type Say } from '../scanner/scan-bar'
import { type Scan, useScanner } from '../scanner/use-scanner'
import { describeError } from '../ui/describe-error'
import styles from './stock.module.css'

const resultsShown = 8

interface Choice {
  products: StockLevel[]
  choose: (product?: StockLevel) => void
}

function moveFocus({ key, currentTarget }: KeyboardEvent<HTMLElement>): void {
  const { nextElementSibling, previousElementSibling } = currentTarget
  const neighbour = { ArrowDown: nextElementSibling, ArrowUp: previousElementSibling }[key]
  if (neighbour instanceof HTMLElement) neighbour.focus()
}

function Options({ products, choose }: Choice) {
  const list = useRef<HTMLDivElement>(null)
  useEffect(() => list.current?.querySelector('button')?.focus(), [])
  return (
    <div ref={list} className={styles.choices}>
      {products.map((product) => (
        <button key={product.id} type="button" onKeyDown={moveFocus} onClick={() => choose(product)}>
          <Item item={product} colors={product.colors} size={44} />
        </button>
      ))}
    </div>
  )
}

async function search(keyword: string): Promise<StockLevel[]> {
  const { items } = await api.products.list({ keyword, limit: resultsShown })
  return api.warehouse.levels(items.map(({ id }) => id))
}

/** Turns scans and typed words into products. Where several fit, it asks through the dialog that it returns, and later scans wait. */
export function useProductScanner(say: Say, onProduct: (product: StockLevel) => void) {
  const { t } = useTranslation('warehouse')
  const [choice, setChoice] = useState<Choice>()
  // The list may be edited or saved while a code is being looked up.
  const latest = useRef(onProduct)
  useLayoutEffect(() => {
    latest.current = onProduct
  })

  async function take({ code, readings, typed }: Scan): Promise<void> {
    const { products: coded } = await api.warehouse.identify(readings)
    if (coded[0] && coded.length === 1) return latest.current(coded[0])
    const products = coded.length > 0 ? coded : await search(typed)
    if (products.length === 0) return say('wrong', t('scan.unknown', { code }))

    if (coded.length > 0) say('tooMany', t('scan.shared'))
    const chosen = await new Promise<StockLevel | undefined>((choose) => setChoice({ products, choose }))
    flushSync(() => setChoice(undefined))
    focusScanField()
    if (!chosen) return
    // Someone may have packed it while the question was open.
    const [product] = await api.warehouse.levels([chosen.id])
    if (product) latest.current(product)
  }

  useScanner((scan) => take(scan).catch((error) => say('wrong', describeError(error))))
  return (
    choice && (
      <Modal open centered title={t('scan.which')} footer={null} onCancel={() => choice.choose()}>
        <Options {...choice} />
      </Modal>
    )
  )
}
