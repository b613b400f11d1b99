import { App } from 'antd'
import { useTranslation } from 'react-i18next'
import { supports } from '../api'

/** Runs a change at once where it can be undone, and asks first where it cannot. `subject` says what it changes. */
export function useAskIfFinal() {
  const { t } = useTranslation(['office', 'recordForm'])
  const { modal } = App.useApp()
  return (action: string, subject: string | number, run: () => void): void => {
    if (supports('activity')) return run()
    modal.confirm({
      title: typeof subject === 'string' ? subject : t('grid.selected', { count: subject }),
      content: t('undo.impossible'),
      okText: action,
      okButtonProps: { danger: true },
      cancelText: t('recordForm:cancel'),
      onOk: () => run(),
    })
  }
}
