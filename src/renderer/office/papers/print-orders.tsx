import { PrinterOutlined } from '@ant-design/icons'
import { Button, type ButtonProps } from 'antd'
import { useState } from 'react'
import { useTranslation } from 'react-i18next'
import { supports } from '../api'
import { useShortcut } from '../ui/use-shortcut'
import { PrintDialog, type PrintedOrders } from './print-dialog'

/** The Print button of one open order, or of the selected ones. Ctrl+P presses it. */
export function PrintOrders({ size, ...printed }: PrintedOrders & Pick<ButtonProps, 'size'>) {
  const { t } = useTranslation('papers')
  const [isOpen, setIsOpen] = useState(false)
  const isOffered = supports('papers')
  useShortcut(isOffered ? ['mod+p'] : [], () => setIsOpen(true), { inDrawers: 'order' in printed })
  if (!isOffered) return null
  return (
    <>
      <Button
        size={size}
        icon={<PrinterOutlined aria-hidden />}
        aria-haspopup="dialog"
        onClick={() => setIsOpen(true)}
      >
        {t('print')}
      </Button>
      {isOpen && <PrintDialog printed={printed} onClose={() => setIsOpen(false)} />}
    </>
  )
}
