import type { ReactNode } from 'react'
import { useMatch } from 'react-router-dom'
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
  const isUncovered = useMatch(listPath) !== null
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
      {isUncovered && <LeaveGuard isDirty={state.isDirty} drawerPath={drawerPath} />}
    </RecordForm>
  )
}

/** A component, because the router takes one guard at a time and an open drawer brings its own. */
function LeaveGuard({ isDirty, drawerPath }: { isDirty: boolean; drawerPath: string }) {
  useUnsavedWork(isDirty, (pathname) => pathname.startsWith(drawerPath))
  return null
}
