import { Checkbox, Form, Input } from 'antd'
import { useTranslation } from 'react-i18next'
import { limits } from '@shared/limits'
import type { CouponFields } from '@shared/models'
import { fieldRules, whenGiven } from '../record-form/field-rules'
import { AmountInput } from '../ui/amount-input'
import { DayInput } from '../ui/day-input'
import { readDay } from '../ui/typed-day'
import { type CouponValues, readPercent } from './coupon-values'
import styles from './coupons.module.css'
import { useToday } from './use-today'

function useItems() {
  const { t } = useTranslation('coupons')
  return {
    rules: fieldRules(useTranslation('recordForm').t),
    dayRule: whenGiven((typed: string) => readDay(typed) === null && t('rules.notDay')),
    item: (name: keyof CouponFields) => ({ name, label: t(`labels.${name}`), className: styles.input }),
  }
}

/** What every coupon has. */
export function CouponInputs() {
  const { t } = useTranslation('coupons')
  const { rules, item } = useItems()
  return (
    <>
      <Form.Item {...item('name')} rules={[rules.required(), rules.length({ max: limits.couponNameMax })]}>
        <Input dir="auto" spellCheck={false} placeholder={t('namePlaceholder')} />
      </Form.Item>
      <TermInputs />
    </>
  )
}

/** Until when it works, and how much it takes off. */
export function TermInputs() {
  const { t } = useTranslation('coupons')
  const { rules, dayRule, item } = useItems()
  const today = useToday()
  const lastDay = readDay(Form.useWatch('lastDay', Form.useFormInstance<CouponValues>()) ?? '')

  const percentRule = whenGiven((typed: string) => {
    const percent = readPercent(typed)
    if (percent === null || percent === 0) return t('rules.notPercent')
    return percent > 100 && t('rules.above100')
  })

  return (
    <>
      <Form.Item
        {...item('lastDay')}
        rules={[rules.required(), dayRule]}
        extra={lastDay && lastDay < today ? t('alreadyPast') : undefined}
      >
        <DayInput placeholder={t('dayPlaceholder')} />
      </Form.Item>
      <Form.Item {...item('percent')} rules={[rules.required(), percentRule]}>
        <Input inputMode="decimal" suffix="%" />
      </Form.Item>
    </>
  )
}

/** From when, and from what total, it works. */
export function ThresholdInputs() {
  const { t } = useTranslation('coupons')
  const { rules, dayRule, item } = useItems()
  const form = Form.useFormInstance<CouponValues>()

  const startRule = whenGiven((typed: string) => {
    const [firstDay, lastDay] = [readDay(typed), readDay(form.getFieldsValue().lastDay)]
    return firstDay !== null && lastDay !== null && firstDay > lastDay && t('rules.startsAfterEnd')
  })

  return (
    <>
      <Form.Item {...item('firstDay')} rules={[dayRule, startRule]}>
        <DayInput placeholder={t('atOnce')} />
      </Form.Item>
      <Form.Item {...item('minTotalCentimes')} rules={[rules.amount({ zeroAllowed: true })]}>
        <AmountInput placeholder={t('noMinimum')} />
      </Form.Item>
    </>
  )
}

/** The optional limits on a coupon's use. */
export function ConditionInputs() {
  const { t } = useTranslation('coupons')
  const { rules, item } = useItems()
  return (
    <>
      <ThresholdInputs />
      <Form.Item {...item('maxUses')} rules={[rules.count(1)]}>
        <Input inputMode="numeric" placeholder={t('noLimit')} />
      </Form.Item>
      <Form.Item name="oncePerCustomer" valuePropName="checked">
        <Checkbox>{t('labels.oncePerCustomer')}</Checkbox>
      </Form.Item>
    </>
  )
}
