import { FilePdfOutlined, PrinterOutlined } from '@ant-design/icons'
import { Button, type ButtonProps, Space, Tooltip } from 'antd'
import { useState } from 'react'
import { useTranslation } from 'react-i18next'
import { host } from '@renderer/host/office-host'
import { useShortcut } from '../ui/use-shortcut'
import type { JobSource, Output } from './print-job'
import { usePrint } from './use-print'

interface PrintButtonProps extends Pick<
  ButtonProps,
  'children' | 'type' | 'size' | 'disabled' | 'autoFocus' | 'aria-label'
> {
  job: JobSource
  /** Where Ctrl+P presses it. */
  shortcut?: 'page' | 'dialog'
}

/** Prints one kind of paper. Where the host can, a second button saves it as a PDF. */
export function PrintButton({ job, shortcut, ...button }: PrintButtonProps) {
  const { t } = useTranslation('papers')
  const print = usePrint()
  const [busyWith, setBusyWith] = useState<Output>()

  function start(output: Output): void {
    if (busyWith || button.disabled) return
    setBusyWith(output)
    void print(job, output).finally(() => setBusyWith(undefined))
  }
  useShortcut(shortcut ? ['mod+p'] : [], () => start('printer'), { inDialogs: shortcut === 'dialog' })

  return (
    <Space.Compact size={button.size}>
      <Button
        {...button}
        icon={<PrinterOutlined aria-hidden />}
        loading={busyWith === 'printer'}
        onClick={() => start('printer')}
      />
      {host.savePdf && (
        <Tooltip title={t('savePdf')}>
          <Button
            type={button.type}
            disabled={button.disabled}
            aria-label={t('savePdf')}
            icon={<FilePdfOutlined aria-hidden />}
            loading={busyWith === 'pdf'}
            onClick={() => start('pdf')}
          />
        </Tooltip>
      )}
    </Space.Compact>
  )
}
