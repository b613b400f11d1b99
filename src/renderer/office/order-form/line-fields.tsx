import { DeleteOutlined } from '@ant-design/icons'
import { Button, Input, Radio } from 'antd'
import type { KeyboardEvent } from 'react'
import { flushSync } from 'react-dom'
import { useTranslation } from 'react-i18next'
import { newId } from '@shared/ids'
import type { Product } from '@shared/models'
import { formatAmount } from '@shared/money'
import type { Quote } from '@shared/order-draft'
import { can } from '@shared/roles'
import { useLanguage } from '@renderer/locales/use-language'
import { ColorName } from '../product-form/color-name'
import { useUser } from '../session/session'
import { AmountInput } from '../ui/amount-input'
import { Money } from '../ui/money'
import { Thumbnail } from '../ui/thumbnail'
import { focusInput, inputId, inputProps, useOrderForm } from './form-field'
import styles from './order-form.module.css'
import { type FormLine, lineFor, unitsOf } from './order-values'
import { ProductPicker } from './product-picker'

/** Enter leads from a line's colour to its quantity, and from there to the next product. */
const leadsTo = (name: string) => (event: KeyboardEvent) => {
  if (event.key !== 'Enter') return
  event.preventDefault()
  focusInput(name)
}

function Line({ line, offer }: { line: FormLine; offer?: Quote['products'][string] }) {
  const { t } = useTranslation('orderForm')
  const language = useLanguage()
  const mayPrice = can(useUser().role, 'manageCatalog')
  const { problems, setLines } = useOrderForm()
  const { key, title, sku, picture, color } = line
  const change = (patch: Partial<FormLine>) =>
    setLines((lines) => lines.map((other) => (other.key === key ? { ...other, ...patch } : other)))
  const colors = [...new Set([...(offer?.colors ?? line.colors), ...(color ? [color] : [])])]
  const unitCentimes = line.soldCentimes ?? offer?.unitCentimes
  const problem = problems.get(key)

  function remove(): void {
    setLines((lines) => lines.filter((other) => other.key !== key))
    focusInput('lines')
  }

  return (
    <li aria-label={title}>
      <Thumbnail folder="products" file={picture} size={40} />
      <div className={styles.product}>
        <bdi>{title}</bdi>
        <small>
          <bdi>{sku}</bdi>
          {sku && ' · '}
          {offer && t('available', { left: offer.available })}
        </small>
      </div>
      {colors.length > 0 && (
        <div className={styles.colors} onKeyDownCapture={leadsTo(key)}>
          <Radio.Group
            name={key}
            aria-label={t('color')}
            options={colors.map((value) => ({ value, label: <ColorName color={value} /> }))}
            value={color}
            onChange={({ target }) => change({ color: target.value as string })}
          />
        </div>
      )}
      <Input
        {...inputProps(key, problems)}
        aria-label={t('quantity')}
        inputMode="numeric"
        status={problem ? 'error' : undefined}
        value={line.quantity}
        onChange={({ target }) => change({ quantity: target.value })}
        onKeyDown={leadsTo('lines')}
      />
      {mayPrice ? (
        <AmountInput
          aria-label={t('price')}
          placeholder={unitCentimes === undefined ? '' : formatAmount(unitCentimes, language)}
          value={line.agreedCentimes}
          onChange={(agreedCentimes) => change({ agreedCentimes })}
          onKeyDown={leadsTo('lines')}
        />
      ) : (
        <span className={styles.price}>
          {unitCentimes !== undefined && <Money centimes={unitCentimes} />}
        </span>
      )}
      <Button
        type="text"
        icon={<DeleteOutlined aria-hidden />}
        aria-label={t('remove', { title })}
        onClick={remove}
      />
      {problem && (
        <p id={`${inputId(key)}-problem`} role="alert" className={styles.problem}>
          {problem}
        </p>
      )}
    </li>
  )
}

/** A product with no colour to choose is counted again. Any other gets a line, since it may be wanted in another. */
function withProduct(lines: FormLine[], product: Product, key: string): FormLine[] {
  const same = product.colors.length <= 1 && lines.find(({ productId }) => productId === product.id)
  if (!same) return [...lines, lineFor(product, key)]
  return lines.map((line) => (line === same ? { ...line, quantity: String((unitsOf(line) ?? 0) + 1) } : line))
}

export function LineFields({ quote }: { quote?: Quote }) {
  const { t } = useTranslation('orders')
  const { values, setLines } = useOrderForm()

  function add(product: Product, isByCode: boolean): void {
    const key = newId()
    flushSync(() => setLines((lines) => withProduct(lines, product, key)))
    if (product.colors.length > 1) document.getElementsByName(key)[0]?.focus()
    else if (!isByCode) focusInput(key)
  }

  return (
    <>
      <ProductPicker onPick={add} />
      <ul className={styles.lines} aria-label={t('items')}>
        {values.lines.map((line) => (
          <Line key={line.key} line={line} offer={quote?.products[line.productId]} />
        ))}
      </ul>
    </>
  )
}
