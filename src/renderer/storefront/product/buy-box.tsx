import { useQuery } from '@tanstack/react-query'
import { useTranslation } from 'react-i18next'
import { Link, useNavigate, useSearchParams } from 'react-router-dom'
import { colorNameIn } from '@shared/colors'
import type { Product } from '@shared/models'
import { useLanguage } from '@renderer/locales/use-language'
import { Heart } from '../favorites/heart'
import { isInPreview } from '../follow-preview'
import { ErrorText } from '../forms/field'
import forms from '../forms/form.module.css'
import { useForm } from '../forms/use-form'
import { paths, productPath } from '../paths'
import { addToCart } from '../session/actions'
import { cartQuery, useUser } from '../session/session'
import controls from '../ui/controls.module.css'
import { Icon } from '../ui/icon'
import styles from './buy-box.module.css'

export function BuyBox({ product }: { product: Product }) {
  const { t } = useTranslation(['shopper', 'storefront'])
  const language = useLanguage()
  const navigate = useNavigate()
  const [parameters] = useSearchParams()
  const { colors } = product
  const form = useForm({
    initial: { color: parameters.get('color') ?? '' },
    check: () => [
      !isInPreview && colors.length > 0 && !color && { field: 'color', message: t('buy.colorRequired') },
    ],
    send() {
      // The colour goes along to the login page, and so is still chosen on the way back.
      const query = color ? `?${new URLSearchParams({ color }).toString()}` : ''
      return addToCart(product, color, { navigate, returnTo: productPath(product.id) + query })
    },
  })
  const color: string | null =
    colors.find((offered) => colors.length === 1 || offered === form.values.color) ?? null
  const describe = (hex: string): string =>
    t('storefront:product.color', { color: colorNameIn(language, hex) })
  const cart = useQuery(cartQuery(useUser())).data
  const isInCart = cart?.lines.some((line) => line.product.id === product.id)

  return (
    <form className={forms.stack} {...form.props}>
      {colors.length > 0 && (
        <fieldset className={forms.group}>
          <legend className={forms.legend}>{color ? describe(color) : t('storefront:product.colors')}</legend>
          <div className={styles.swatches}>
            {colors.map((offered) => (
              <span key={offered} className={styles.swatch}>
                <input
                  type="radio"
                  name="color"
                  className={forms.coveringRadio}
                  aria-label={describe(offered)}
                  title={colorNameIn(language, offered)}
                  checked={offered === color}
                  onChange={() => form.set('color', offered)}
                />
                <span style={{ background: offered }} />
              </span>
            ))}
          </div>
        </fieldset>
      )}
      <ErrorText>{form.errorOf('color')}</ErrorText>
      <div className={styles.actions}>
        <button
          type="submit"
          className={controls.button}
          disabled={product.quantity <= 0}
          aria-disabled={form.status.isSending || undefined}
        >
          <Icon name="bag" />
          {t('buy.add')}
        </button>
        <Heart product={product} />
      </div>
      {isInCart && (
        <Link to={paths.cart} className={controls.secondary}>
          {t('buy.viewCart')}
        </Link>
      )}
    </form>
  )
}
