import { useMutation } from '@tanstack/react-query'
import { Alert, Button, Form, Input, Modal } from 'antd'
import { useState } from 'react'
import { useTranslation } from 'react-i18next'
import { newId } from '@shared/ids'
import { limits } from '@shared/limits'
import type { CouponBatch } from '@shared/models'
import { readCount } from '@shared/numbers'
import { api } from '../api'
import { TermInputs, ThresholdInputs } from '../coupons/coupon-inputs'
import { blankCoupon, couponFields, type CouponValues, couponValues } from '../coupons/coupon-values'
import { fieldRules, whenGiven } from '../record-form/field-rules'
import { describeError } from '../ui/describe-error'
import { useReturnFocus } from '../ui/use-return-focus'
import { useToast } from '../ui/use-toast'
import styles from './bulk.module.css'
import { GeneratedCodes } from './generated-codes'

type Values = CouponValues & { count: string; prefix: string }

const blank: Values = { ...couponValues(blankCoupon), count: '100', prefix: '' }

function batchOf(values: Values): CouponBatch {
  const { percent, firstDay, lastDay, minTotalCentimes } = couponFields({ ...blank, ...values })
  return {
    percent,
    firstDay,
    lastDay,
    minTotalCentimes,
    count: readCount(values.count) ?? 0,
    prefix: values.prefix.trim(),
  }
}

/** Generates single-use coupons, then hands over their codes. */
export default function CodesDialog({ onClose }: { onClose: () => void }) {
  const { t } = useTranslation(['bulk', 'recordForm'])
  const rules = fieldRules(useTranslation('recordForm').t)
  const toast = useToast()
  useReturnFocus()
  const [form] = Form.useForm<Values>()
  const [idempotencyKey] = useState(newId)
  const { mutate, data, error, isPending } = useMutation({
    mutationFn: (values: Values) => api.bulk.generateCoupons(batchOf(values), idempotencyKey),
    onSuccess: (generated) => toast.success(t('codes.done', { total: generated.codes.length }), generated),
  })

  const { max, prefixMax } = limits.couponBatch
  const countRule = whenGiven((typed: string) => {
    const count = readCount(typed) ?? 0
    return (count < 1 || count > max) && t('codes.notCount', { max })
  })
  const prefixRule = whenGiven((typed: string) => /[^\p{L}\p{N}]/u.test(typed.trim()) && t('codes.notPrefix'))

  return (
    <Modal
      open
      centered
      width={520}
      title={t('codes.title')}
      footer={null}
      mask={{ closable: false }}
      onCancel={() => isPending || onClose()}
      afterOpenChange={() => form.focusField('count')}
    >
      {data ? (
        <GeneratedCodes {...data} onClose={onClose} />
      ) : (
        <Form
          form={form}
          name="codes"
          layout="vertical"
          initialValues={blank}
          onFinish={(values) => isPending || mutate(values)}
        >
          <p className={styles.hint}>{t('codes.hint')}</p>
          <div className={styles.terms}>
            <Form.Item name="count" label={t('codes.count')} rules={[rules.required(), countRule]}>
              <Input inputMode="numeric" autoComplete="off" />
            </Form.Item>
            <Form.Item
              name="prefix"
              label={t('codes.prefix')}
              rules={[rules.length({ max: prefixMax }), prefixRule]}
            >
              <Input dir="auto" autoComplete="off" spellCheck={false} placeholder={t('codes.noPrefix')} />
            </Form.Item>
            <TermInputs />
            <ThresholdInputs />
          </div>
          {error && <Alert type="error" showIcon title={describeError(error)} />}
          <div className={styles.buttons}>
            <Button disabled={isPending} onClick={onClose}>
              {t('recordForm:cancel')}
            </Button>
            <Button type="primary" htmlType="submit" loading={isPending}>
              {t('codes.generate')}
            </Button>
          </div>
        </Form>
      )}
    </Modal>
  )
}
