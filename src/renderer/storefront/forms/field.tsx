import { type ComponentProps, type ReactNode, useId, useState } from 'react'
import { useTranslation } from 'react-i18next'
import { limits } from '@shared/limits'
import { Icon } from '../ui/icon'
import styles from './form.module.css'

interface Labelled {
  label: string
  hint?: string
  error?: string
}

interface ControlProps {
  id: string
  className?: string
  'aria-invalid': boolean
  'aria-describedby': string
}

function Frame({
  label,
  hint,
  error,
  children,
}: Labelled & { children: (props: ControlProps) => ReactNode }) {
  const id = useId()
  const noteId = useId()
  return (
    <div className={styles.field}>
      <label htmlFor={id}>{label}</label>
      <div className={styles.box}>
        {children({
          id,
          className: styles.control,
          'aria-invalid': Boolean(error),
          'aria-describedby': noteId,
        })}
      </div>
      <div id={noteId} className={styles.note}>
        {error ? <ErrorText>{error}</ErrorText> : hint}
      </div>
    </div>
  )
}

export type FieldProps = Labelled & ComponentProps<'input'>

/** A labelled input. Its children sit in the same box, as a button or a list of suggestions does. */
export function Field({ label, hint, error, children, ...input }: FieldProps) {
  return (
    <Frame label={label} hint={hint} error={error}>
      {(control) => (
        <>
          <input dir={input.value ? 'auto' : undefined} {...control} {...input} />
          {children}
        </>
      )}
    </Frame>
  )
}

export function LongField({ label, hint, error, ...area }: Labelled & ComponentProps<'textarea'>) {
  return (
    <Frame label={label} hint={hint} error={error}>
      {(control) => <textarea dir={area.value ? 'auto' : undefined} {...control} {...area} />}
    </Frame>
  )
}

type PresetProps = Omit<FieldProps, 'label'>

export function NameField(props: PresetProps) {
  const { t } = useTranslation('shopper')
  return <Field label={t('fields.name')} autoComplete="name" maxLength={limits.personName.max} {...props} />
}

export function EmailField(props: PresetProps) {
  const { t } = useTranslation('shopper')
  return <Field label={t('fields.email')} type="email" autoComplete="email" dir="ltr" {...props} />
}

export function PhoneField(props: PresetProps) {
  const { t } = useTranslation('shopper')
  return <Field label={t('fields.phone')} type="tel" autoComplete="tel" dir="ltr" {...props} />
}

export function PasswordField(props: FieldProps) {
  const { t } = useTranslation('shopper')
  const [isShown, setIsShown] = useState(false)
  return (
    <Field
      type={isShown ? 'text' : 'password'}
      autoComplete="new-password"
      autoCapitalize="none"
      maxLength={limits.password.max}
      {...props}
    >
      <button type="button" className={styles.reveal} onClick={() => setIsShown(!isShown)}>
        {t(isShown ? 'fields.hide' : 'fields.show')}
      </button>
    </Field>
  )
}

export function ErrorText({ children }: { children: string | undefined }) {
  if (!children) return null
  return (
    <p role="alert" className={styles.error}>
      <Icon name="warning" />
      {children}
    </p>
  )
}
