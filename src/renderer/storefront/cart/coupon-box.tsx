import { useTranslation } from 'react-i18next'
import { limits } from '@shared/limits'
import { type Cart, couponProblems } from '@shared/models'
import { toCentimes } from '@shared/money'
import type { ApiError } from '@renderer/api/api-error'
import { required } from '../forms/checks'
import { ErrorText, Field } from '../forms/field'
import forms from '../forms/form.module.css'
import { useForm } from '../forms/use-form'
import { describeCouponProblem } from '../session/failures'
import { isRefusal, shopper } from '../session/session'
import controls from '../ui/controls.module.css'
import { toasts } from '../ui/toasts'
import styles from './cart.module.css'
import { refreshCart, useCartEdit } from './use-cart-edit'

function describeRefusal({ details }: ApiError): string {
  const reason = couponProblems.find((known) => known === details.reason) ?? 'expired'
  return describeCouponProblem({ reason, minTotalCentimes: toCentimes(Number(details.minTotal ?? 0)) })
}

export function CouponBox({ cart }: { cart: Cart }) {
  return cart.couponName || cart.couponProblem ? <AppliedCoupon cart={cart} /> : <CouponForm />
}

function CouponForm() {
  const { t } = useTranslation('shopper')
  const form = useForm({
    initial: { coupon: '' },
    check: ({ coupon }) => [required('coupon', coupon, t('coupon.required'))],
    async send({ coupon }) {
      await shopper.cart.applyCoupon(coupon).finally(refreshCart)
      toasts().success(t('coupon.applied'), { id: 'cart' })
    },
    explain: (error) =>
      isRefusal(error, 'coupon-invalid') && { field: 'coupon', message: describeRefusal(error) },
  })
  return (
    <form {...form.props}>
      <Field
        label={t('coupon.label')}
        autoComplete="off"
        autoCapitalize="characters"
        maxLength={limits.couponNameMax}
        {...form.field('coupon')}
        error={form.errorOf('coupon') ?? form.status.error}
      >
        <button type="submit" className={forms.reveal} aria-disabled={form.status.isSending}>
          {t('coupon.apply')}
        </button>
      </Field>
    </form>
  )
}

function AppliedCoupon({ cart: { couponName, couponProblem } }: { cart: Cart }) {
  const { t } = useTranslation('shopper')
  const edit = useCartEdit()
  return (
    <div className={styles.coupon} data-valid={!couponProblem}>
      <div className={styles.lineControls}>
        <b>
          <bdi>{couponName || t('coupon.label')}</bdi>
        </b>
        <button
          type="button"
          className={controls.link}
          onClick={() => edit.mutate(shopper.cart.removeCoupon)}
        >
          {t('coupon.remove')}
        </button>
      </div>
      <ErrorText>{couponProblem && describeCouponProblem(couponProblem)}</ErrorText>
    </div>
  )
}
