import { CopyOutlined } from '@ant-design/icons'
import { useQuery } from '@tanstack/react-query'
import { Button, Flex, Modal } from 'antd'
import { useRef } from 'react'
import { useTranslation } from 'react-i18next'
import { host } from '@renderer/host/office-host'
import { stacking } from '../theme/stacking'
import { LoadFailed, Loading } from '../ui/notice'
import { useReturnFocus } from '../ui/use-return-focus'
import { useToast } from '../ui/use-toast'
import styles from './diagnostics.module.css'

/** Shows the report before it is copied, so that the person knows what they pass on. */
export function DiagnosticsDialog({ onClose }: { onClose: () => void }) {
  const { t } = useTranslation('office')
  const toast = useToast()
  const box = useRef<HTMLTextAreaElement>(null)
  const {
    data: report,
    error,
    refetch,
  } = useQuery({
    queryKey: ['diagnostics'],
    queryFn: () => host.diagnostics(),
    gcTime: 0,
    staleTime: Infinity,
  })
  useReturnFocus()

  function copy(): void {
    // The Clipboard API needs a secure context, which another PC on plain HTTP lacks.
    box.current?.select()
    if (!document.execCommand('copy')) return
    toast.notice(t('diagnostics.copied'))
    onClose()
  }

  function content() {
    if (error) return <LoadFailed error={error} onRetry={refetch} />
    if (!report) return <Loading />
    return (
      <>
        <textarea
          ref={box}
          readOnly
          dir="ltr"
          className={styles.report}
          aria-label={t('diagnostics.title')}
          value={report}
        />
        <Button autoFocus type="primary" icon={<CopyOutlined aria-hidden />} onClick={copy}>
          {t('diagnostics.copy')}
        </Button>
      </>
    )
  }

  return (
    <Modal
      open
      centered
      title={t('diagnostics.title')}
      width={680}
      zIndex={stacking.aboveStoppedShop}
      footer={null}
      onCancel={onClose}
    >
      <Flex vertical gap={12}>
        <p>{t('diagnostics.hint')}</p>
        {content()}
      </Flex>
    </Modal>
  )
}
