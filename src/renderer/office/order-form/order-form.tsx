import { useMutation, useQueryClient } from '@tanstack/react-query'
import { Alert, Button, Form, Input } from 'antd'
import { type KeyboardEvent, type ReactNode, useEffect, useRef, useState } from 'react'
import { useTranslation } from 'react-i18next'
import { limits } from '@shared/limits'
import type { Order } from '@shared/models'
import { formatAmount } from '@shared/money'
import { useLanguage } from '@renderer/locales/use-language'
import { isRefusal } from '../data/query-client'
import { keys } from '../data/query-keys'
import { OrderTotals } from '../orders/order-lines'
import frame from '../record-form/record-form.module.css'
import { SaveButton } from '../record-form/save-controls'
import { AmountInput } from '../ui/amount-input'
import { describeError } from '../ui/describe-error'
import { FinishKeys } from '../ui/finish-button'
import { useGoTo } from '../ui/use-go-to'
import { shortcutOf } from '../ui/use-shortcut'
import { useUnsavedWork } from '../ui/use-unsaved-work'
import { CustomerFields } from './customer-fields'
import { focusInput, FormField, inputId, inputProps, OrderFormContext } from './form-field'
import { LineFields } from './line-fields'
import styles from './order-form.module.css'
import { basketOf, type OrderValues, problemsOf } from './order-values'
import { quoteQuery, useQuote } from './quotes'
import type { OrderDraft } from './use-order-draft'

export const orderFormId = 'order-form'

interface OrderFormProps {
  /** Absent for a new one. */
  order?: Order
  base: OrderValues
  draft: OrderDraft
  /** Gives the path to go to, or nothing to stay. */
  save: (values: OrderValues, totalCentimes: number) => Promise<string | undefined>
  saveWords: string
  backTo: string
  /** Takes Enter in the customer's fields, which otherwise saves. Gives the input to go to. */
  nextInput?: (current: string) => Promise<string>
  phoneHint?: ReactNode
  notice?: ReactNode
  /** More fields, under the customer's. */
  children?: ReactNode
}

export function OrderForm({
  order,
  base,
  draft,
  save,
  saveWords,
  backTo,
  nextInput,
  phoneHint,
  notice,
  children,
}: OrderFormProps) {
  const { t } = useTranslation('orderForm')
  const language = useLanguage()
  const goTo = useGoTo()
  const queryClient = useQueryClient()
  const leaveSaved = useUnsavedWork(draft.isDirty)
  const [hasTried, setHasTried] = useState(false)

  const values = { ...base, ...draft.typed }
  const basket = basketOf(values)
  const { data: quote, error: quoteError } = useQuote(basket, order?.id)
  // Nobody is told off halfway through a first attempt, but the customer on the phone should hear of stock and coupon at once.
  const isUrgent = (name: string): boolean => name === 'coupon' || !(name in values)
  const problems = new Map([...problemsOf(values, t, quote)].filter(([name]) => hasTried || isUrgent(name)))

  // The form closes once it is saved, so it takes nothing that the save would not hold.
  const isLocked = useRef(false)
  const type: OrderDraft['type'] = (...typing) => {
    if (!isLocked.current) draft.type(...typing)
  }

  async function checkAndSave(): Promise<string | undefined> {
    const exact = await queryClient.ensureQueryData(quoteQuery(basket, order?.id))
    const [wrong] = problemsOf(values, t, exact).keys()
    if (!wrong) return save(values, exact.totalCentimes)
    focusInput(wrong)
    return undefined
  }

  const saving = useMutation({
    async mutationFn() {
      // A form with a gap will not be sent, and the gap can be filled while its quote is awaited.
      isLocked.current = problemsOf(values, t, undefined).size === 0
      const path = await checkAndSave().finally(() => (isLocked.current = false))
      if (path) leaveSaved(() => goTo(path))
    },
    // The screen shows a price, a stock or a coupon that is no longer so.
    onError: (error) =>
      isRefusal(error, 'cart-changed', 'out-of-stock', 'coupon-invalid') &&
      queryClient.invalidateQueries({ queryKey: keys.shop }),
  })

  function submit(): void {
    setHasTried(true)
    if (!saving.isPending) saving.mutate()
  }

  function onKeyDownCapture(event: KeyboardEvent): void {
    if (!['mod+s', 'mod+Enter'].includes(shortcutOf(event))) return
    event.preventDefault()
    event.stopPropagation()
    submit()
  }

  function leadOn(event: KeyboardEvent): void {
    if (event.key !== 'Enter' || !nextInput || !(event.target instanceof HTMLInputElement)) return
    event.preventDefault()
    void nextInput(event.target.id.replace(inputId(''), '')).then(focusInput)
  }

  // A frame late, because the drawer takes the focus after its content has mounted.
  useEffect(() => {
    const frameId = requestAnimationFrame(() => focusInput('phone'))
    return () => cancelAnimationFrame(frameId)
  }, [])

  const error = saving.error ?? quoteError
  return (
    <OrderFormContext
      value={{
        values,
        problems,
        set: (field, value) => type(field, () => value, base),
        setLines: (change) => type('lines', change, base),
      }}
    >
      <Form
        id={orderFormId}
        className={frame.drawerForm}
        layout="vertical"
        autoComplete="off"
        onKeyDownCapture={onKeyDownCapture}
        onSubmitCapture={(event) => {
          event.preventDefault()
          event.stopPropagation()
          submit()
        }}
      >
        <div className={`${frame.drawerFields} ${styles.columns}`}>
          <div role="presentation" onKeyDown={leadOn}>
            <CustomerFields phoneHint={phoneHint} />
            {children}
          </div>
          <div className={styles.basket}>
            <LineFields quote={quote} />
            <div className={styles.sums}>
              <div>
                {!order && (
                  <FormField name="coupon">
                    <Input
                      {...inputProps('coupon', problems)}
                      maxLength={limits.couponNameMax}
                      value={values.coupon}
                      onChange={({ target }) => type('coupon', () => target.value, base)}
                    />
                  </FormField>
                )}
                <FormField name="fee">
                  <AmountInput
                    {...inputProps('fee', problems)}
                    placeholder={quote && formatAmount(quote.deliveryCentimes, language)}
                    value={values.fee}
                    onChange={(fee) => type('fee', () => fee, base)}
                  />
                </FormField>
              </div>
              <div aria-live="polite">
                {quote && values.lines.length > 0 && <OrderTotals totals={quote} coupon={order?.coupon} />}
              </div>
            </div>
          </div>
        </div>
        <div className={frame.drawerFooter}>
          {error ? <Alert type="error" showIcon title={describeError(error)} /> : notice}
          <div className={`${frame.drawerButtons} ${styles.buttons}`}>
            <Button onClick={() => goTo(backTo)}>{t('cancel')}</Button>
            <SaveButton isSaving={saving.isPending}>
              {saveWords}
              <FinishKeys />
            </SaveButton>
          </div>
        </div>
      </Form>
    </OrderFormContext>
  )
}
