import { Button } from 'antd'
import { type ReactNode, useEffect } from 'react'
import { useTranslation } from 'react-i18next'
import { useGoTo } from '../ui/use-go-to'
import { useUnsavedWork } from '../ui/use-unsaved-work'
import { RecordForm } from './record-form'
import styles from './record-form.module.css'
import type { ValuesOf } from './record-kind'
import { SaveButton, TroubleAlert, UploadProgress } from './save-controls'
import type { RecordFormState } from './use-record-form'

interface DrawerFormProps<Fields extends object, Values extends ValuesOf<Fields>> {
  state: RecordFormState<Fields, Values>
  listPath: string
  /** Shown above the buttons, where it cannot be scrolled out of sight. */
  notice?: ReactNode
  /** Buttons at the start of the footer. */
  actions?: ReactNode
  children: ReactNode
}

/** Fills a `ListDrawer` with fields that scroll and buttons that stay. It goes back to the list once saved. */
export function DrawerForm<Fields extends object, Values extends ValuesOf<Fields>>({
  state,
  listPath,
  notice,
  actions,
  children,
}: DrawerFormProps<Fields, Values>) {
  const { t } = useTranslation('recordForm')
  const goTo = useGoTo()
  const leaveSaved = useUnsavedWork(state.isDirty)

  useEffect(() => {
    if (state.isSaved) leaveSaved(() => goTo(listPath))
  }, [state.isSaved, leaveSaved, goTo, listPath])

  return (
    <RecordForm state={state} className={styles.drawerForm}>
      <div className={styles.drawerFields}>{children}</div>
      <div className={styles.drawerFooter}>
        {notice}
        <TroubleAlert trouble={state.trouble} />
        <div className={styles.drawerButtons}>
          <div className={styles.drawerActions}>
            {actions}
            <UploadProgress uploaded={state.uploaded} />
          </div>
          <Button onClick={() => goTo(listPath)}>{t('cancel')}</Button>
          <SaveButton isSaving={state.isSaving}>{t('save')}</SaveButton>
        </div>
      </div>
    </RecordForm>
  )
}
