import { Button, Form, type InputRef, Popover } from 'antd'
import { useRef, useState } from 'react'
import { useTranslation } from 'react-i18next'
import { formatAmount, readAmount, toDirhams } from '@shared/money'
import { useLanguage } from '@renderer/locales/use-language'
import { FilterButton } from '../grid/filters'
import { useListAddress } from '../grid/list-address'
import { AmountInput } from '../ui/amount-input'

interface PriceRange {
  gte?: number
  lte?: number
}

/** A bound of 0 is no bound. */
export const readPriceRange = (parameters: URLSearchParams): PriceRange => ({
  gte: readAmount(parameters.get('priceFrom') ?? '') || undefined,
  lte: readAmount(parameters.get('priceTo') ?? '') || undefined,
})

const writeBound = (centimes?: number): string | null => (centimes ? String(toDirhams(centimes)) : null)

export function PriceFilter() {
  const { t } = useTranslation('products')
  const language = useLanguage()
  const { parameters, change } = useListAddress()
  const [isOpen, setIsOpen] = useState(false)
  const button = useRef<HTMLButtonElement>(null)
  const firstBox = useRef<InputRef>(null)
  const range = readPriceRange(parameters)

  function close(): void {
    setIsOpen(false)
    button.current?.focus()
  }

  function apply({ gte, lte }: PriceRange): void {
    change({ priceFrom: writeBound(gte), priceTo: writeBound(lte) })
    close()
  }

  function describe({ gte, lte }: PriceRange): string {
    const [from, to] = [gte, lte].map((bound) => bound && formatAmount(bound, language))
    if (from && to) return t('price.between', { from, to })
    if (from) return t('price.atLeast', { from })
    return to ? t('price.atMost', { to }) : ''
  }

  const isAmount = {
    validator: (_: unknown, value: unknown) =>
      Number.isNaN(value) ? Promise.reject(new Error()) : Promise.resolve(),
    message: t('price.invalid'),
  }
  const form = (
    <Form<PriceRange>
      name="priceFilter"
      layout="vertical"
      style={{ inlineSize: 220 }}
      initialValues={range}
      onFinish={apply}
      onKeyDown={(event) => event.key === 'Escape' && close()}
    >
      <Form.Item name="gte" label={t('price.from')} rules={[isAmount]}>
        <AmountInput ref={firstBox} />
      </Form.Item>
      <Form.Item name="lte" label={t('price.to')} rules={[isAmount]}>
        <AmountInput />
      </Form.Item>
      <Button type="primary" htmlType="submit" block>
        {t('price.apply')}
      </Button>
    </Form>
  )

  return (
    <Popover
      content={form}
      trigger="click"
      placement="bottom"
      arrow={false}
      destroyOnHidden
      open={isOpen}
      onOpenChange={setIsOpen}
      // Not `autoFocus`: the box is mounted while the popover is still hidden.
      afterOpenChange={(hasOpened) => hasOpened && firstBox.current?.focus({ preventScroll: true })}
    >
      <FilterButton ref={button} label={t('columns.price')} chosen={describe(range)} aria-expanded={isOpen} />
    </Popover>
  )
}
