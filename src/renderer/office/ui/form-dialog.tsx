import { Form, type FormProps, Modal } from 'antd'
import { type ReactNode, useRef } from 'react'
import { useTranslation } from 'react-i18next'
import styles from './form-dialog.module.css'
import { useReturnFocus } from './use-return-focus'

interface FormDialogProps<Values> extends Pick<
  FormProps<Values>,
  'form' | 'name' | 'initialValues' | 'validateTrigger'
> {
  title: string
  /** Words in place of Save. */
  saveWords?: string
  isDangerous?: boolean
  isSaving?: boolean
  onSave: (values: Values) => void
  onClose: () => void
  children: ReactNode
}

/** A few fields, with the keyboard in the first text box. Enter saves, and Esc leaves. */
export function FormDialog<Values extends object>({
  title,
  saveWords,
  isDangerous,
  isSaving,
  onSave,
  onClose,
  children,
  ...form
}: FormDialogProps<Values>) {
  const { t } = useTranslation(['recordForm', 'orders'])
  const fields = useRef<HTMLDivElement>(null)
  useReturnFocus()

  // Not `autoFocus`: a drawer underneath holds on to the focus until this has opened.
  function focusFirstBox(): void {
    if (fields.current?.contains(document.activeElement)) return
    const box = fields.current?.querySelector<HTMLInputElement>('input[type=text]')
    box?.focus()
    box?.select()
  }

  return (
    <Modal
      open
      centered
      width={440}
      title={title}
      okText={saveWords ?? t('orders:save')}
      cancelText={t('cancel')}
      okButtonProps={{ htmlType: 'submit', danger: isDangerous, loading: isSaving }}
      afterOpenChange={focusFirstBox}
      onCancel={onClose}
      modalRender={(dialog) => (
        <Form {...form} layout="vertical" autoComplete="off" onFinish={onSave}>
          {dialog}
        </Form>
      )}
    >
      <div ref={fields} className={styles.fields}>
        {children}
      </div>
    </Modal>
  )
}
