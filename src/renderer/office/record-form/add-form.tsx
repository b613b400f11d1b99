import type { ReactNode } from 'react'
import { useUnsavedWork } from '../ui/use-unsaved-work'
import { RecordForm } from './record-form'
import styles from './record-form.module.css'
import type { ValuesOf } from './record-kind'
import { SaveButton, TroubleAlert } from './save-controls'
import type { RecordFormState } from './use-record-form'

interface AddFormProps<Fields extends object, Values extends ValuesOf<Fields>> {
  state: RecordFormState<Fields, Values>
  title: string
  saveLabel: string
  listPath: string
  /** How the paths of the list's drawers begin. */
  drawerPath: string
  /** A second row, under the button. */
  more?: ReactNode
  children: ReactNode
}

/** A row of fields above a list, for adding one record after another. */
export function AddForm<Fields extends object, Values extends ValuesOf<Fields>>({
  state,
  title,
  saveLabel,
  listPath,
  drawerPath,
  more,
  children,
}: AddFormProps<Fields, Values>) {
  useUnsavedWork(state.isDirty, (pathname) => pathname === listPath || pathname.startsWith(drawerPath))
  return (
    <RecordForm state={state} label={title} className={styles.addForm}>
      <h2>{title}</h2>
      <div className={styles.addFields}>
        {children}
        <SaveButton className={styles.addButton} isSaving={state.isSaving}>
          {saveLabel}
        </SaveButton>
      </div>
      {more}
      <TroubleAlert trouble={state.trouble} />
    </RecordForm>
  )
}
