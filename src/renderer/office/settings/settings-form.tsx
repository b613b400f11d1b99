import { Button } from 'antd'
import { type ReactNode, useId } from 'react'
import { useTranslation } from 'react-i18next'
import { RecordForm } from '../record-form/record-form'
import type { ValuesOf } from '../record-form/record-kind'
import { SaveButton, TroubleAlert, UploadProgress } from '../record-form/save-controls'
import type { RecordFormState } from '../record-form/use-record-form'
import { useUnsavedWork } from '../ui/use-unsaved-work'
import styles from './settings.module.css'

interface SettingsFormProps<Fields extends object, Values extends ValuesOf<Fields>> {
  state: RecordFormState<Fields, Values> & { discard: () => void }
  label: string
  /** Buttons at the start of the footer. */
  actions?: ReactNode
  children: ReactNode
}

/** One section of the settings: fields that scroll, and buttons that stay. */
export function SettingsForm<Fields extends object, Values extends ValuesOf<Fields>>({
  state,
  label,
  actions,
  children,
}: SettingsFormProps<Fields, Values>) {
  const { t } = useTranslation(['settings', 'recordForm', 'office'])
  useUnsavedWork(state.isDirty)
  return (
    <RecordForm state={state} label={label} className={styles.form}>
      <div className={styles.fields}>{children}</div>
      <div className={styles.footer}>
        <TroubleAlert trouble={state.trouble} />
        <div className={styles.buttons}>
          <div className={styles.actions}>
            {actions}
            <UploadProgress uploaded={state.uploaded} />
          </div>
          {state.isDirty && (
            <>
              <span className={styles.quiet}>{t('unsaved')}</span>
              <Button disabled={state.isSaving} onClick={state.discard}>
                {t('office:unsaved.discard')}
              </Button>
            </>
          )}
          <SaveButton isSaving={state.isSaving}>{t('recordForm:save')}</SaveButton>
        </div>
      </div>
    </RecordForm>
  )
}

/** Settings that belong together, under a heading. */
export function Topic({ title, hint, children }: { title: string; hint?: string; children: ReactNode }) {
  const id = useId()
  return (
    <section className={styles.topic} aria-labelledby={id}>
      <header>
        <h2 id={id}>{title}</h2>
        {hint && <p className={styles.quiet}>{hint}</p>}
      </header>
      {children}
    </section>
  )
}

/** A blank box means that there is none. */
export const orNull = (typed: string): string | null => typed.trim() || null
