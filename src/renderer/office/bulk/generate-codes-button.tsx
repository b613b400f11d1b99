import { TagsOutlined } from '@ant-design/icons'
import { Button } from 'antd'
import { lazy, Suspense, useState } from 'react'
import { useTranslation } from 'react-i18next'
import { supports } from '../api'

const CodesDialog = lazy(() => import('./codes-dialog'))

export function GenerateCodesButton() {
  const { t } = useTranslation('bulk')
  const [isOpen, setIsOpen] = useState(false)
  if (!supports('coupon-batches')) return null
  return (
    <>
      <Button icon={<TagsOutlined aria-hidden />} onClick={() => setIsOpen(true)}>
        {t('codes.title')}
      </Button>
      <Suspense>{isOpen && <CodesDialog onClose={() => setIsOpen(false)} />}</Suspense>
    </>
  )
}
