import { useState } from 'react'
import { useTranslation } from 'react-i18next'
import type { Cart, CartLine } from '@shared/models'
import { toLatinDigits } from '@shared/text'
import { ErrorText } from '../forms/field'
import { describeShortage } from '../session/failures'
import { shopper } from '../session/session'
import controls from '../ui/controls.module.css'
import styles from './cart.module.css'
import { asLine, LineItem } from './line-item'
import { shortagesIn, unitsOf } from './shortages'
import { useCartEdit } from './use-cart-edit'

export function EditableLine({ cart, line }: { cart: Cart; line: CartLine }) {
  const { t } = useTranslation('shopper')
  const edit = useCartEdit()
  /** Stands in the box until the shop has answered. */
  const [typed, setTyped] = useState<string>()
  const [refusal, setRefusal] = useState<string>()
  const { product } = line
  const shown = typed ?? String(line.quantity)
  const quantity = Number(toLatinDigits(shown))
  const isShort = shortagesIn(cart).some(({ id }) => id === product.id)
  const leftForLine = product.quantity - (unitsOf(cart, product) - line.quantity)

  function setQuantity(wanted: number): void {
    const isWhole = Number.isInteger(wanted) && wanted >= 1
    setRefusal(isWhole ? undefined : t('cart.wholeQuantity'))
    if (!isWhole) return setTyped(undefined)
    setTyped(String(wanted))
    edit.mutate(() => shopper.cart.setQuantity(line.id, wanted), { onSettled: () => setTyped(undefined) })
  }

  /** A line that is short goes straight down to what is left. */
  function lower(): void {
    if (quantity > 1) setQuantity(isShort && leftForLine > 0 ? leftForLine : quantity - 1)
  }

  function sendTyped(): void {
    if (quantity === line.quantity) setTyped(undefined)
    else setQuantity(quantity)
  }

  return (
    <LineItem line={asLine(line)}>
      <div className={styles.lineControls}>
        <div className={styles.stepper}>
          <button
            type="button"
            aria-label={t('cart.fewer')}
            // Not `disabled`, which would drop the keyboard's focus at the last unit.
            aria-disabled={quantity <= 1}
            onClick={lower}
          >
            −
          </button>
          <input
            aria-label={t('cart.quantity')}
            inputMode="numeric"
            maxLength={6}
            value={shown}
            onChange={(event) => setTyped(event.target.value)}
            onBlur={sendTyped}
            onKeyDown={(event) => event.key === 'Enter' && sendTyped()}
          />
          <button type="button" aria-label={t('cart.more')} onClick={() => setQuantity(quantity + 1)}>
            +
          </button>
        </div>
        <button
          type="button"
          className={controls.link}
          onClick={() => edit.mutate(() => shopper.cart.remove(line.id))}
        >
          {t('cart.remove')}
        </button>
      </div>
      <ErrorText>
        {refusal ?? (isShort ? describeShortage(product.title, product.quantity) : undefined)}
      </ErrorText>
    </LineItem>
  )
}
