import { Form } from 'antd'
import { type ReactNode, useEffect, useEffectEvent, useId } from 'react'
import { isOnTop } from '../ui/layers'
import { shortcutOf } from '../ui/use-shortcut'
import { ConflictDialog } from './conflict-dialog'
import type { ValuesOf } from './record-kind'
import type { RecordFormState } from './use-record-form'

interface RecordFormProps<Fields extends object, Values extends ValuesOf<Fields>> {
  state: RecordFormState<Fields, Values>
  label?: string
  className?: string
  children: ReactNode
}

/** The form element around a record's fields. Enter saves it, and so does Ctrl/Cmd with S or Enter. */
export function RecordForm<Fields extends object, Values extends ValuesOf<Fields>>({
  state,
  label,
  className,
  children,
}: RecordFormProps<Fields, Values>) {
  // Also keeps the fields' ids apart where a drawer repeats the form that lies under it.
  const id = useId()

  const onKeyDown = useEffectEvent((event: KeyboardEvent) => {
    if (event.defaultPrevented || !['mod+s', 'mod+Enter'].includes(shortcutOf(event))) return
    event.preventDefault()
    if (isOnTop(document.getElementById(id))) state.save()
  })
  useEffect(() => {
    const listener = (event: KeyboardEvent): void => onKeyDown(event)
    document.addEventListener('keydown', listener)
    return () => document.removeEventListener('keydown', listener)
  }, [])

  // A frame late, because a dialog that opens without animation takes the focus after its content has mounted.
  useEffect(() => {
    const frame = requestAnimationFrame(() => {
      const form = document.getElementById(id)
      const isTyping = document.activeElement?.matches('input, textarea')
      if (!isTyping && isOnTop(form)) form?.querySelector<HTMLElement>('input[type=text]:enabled')?.focus()
    })
    return () => cancelAnimationFrame(frame)
  }, [id])

  return (
    <>
      <Form
        name={id}
        aria-label={label}
        className={className}
        form={state.form}
        layout="vertical"
        autoComplete="off"
        initialValues={state.initialValues}
        // Nobody is told off halfway through a first attempt; after one, messages follow the typing.
        validateTrigger={state.hasTried ? 'onChange' : []}
        onValuesChange={state.onValuesChange}
        onSubmitCapture={(event) => {
          event.preventDefault()
          event.stopPropagation()
          state.save()
        }}
      >
        {children}
      </Form>
      {state.clash && (
        <ConflictDialog
          kind={state.kind}
          clash={state.clash}
          onSettle={state.settleClash}
          onCancel={state.dismissClash}
        />
      )}
    </>
  )
}
