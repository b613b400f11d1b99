import { type ChangeEvent, type SubmitEvent, useState } from 'react'
import { describeFailure } from '../session/failures'
import { isRefusal } from '../session/session'
import { toasts } from '../ui/toasts'

/** Why a form was not accepted. Without a field, it is about the form as a whole. */
export interface Problem<Name extends string = string> {
  field?: Name
  message: string
}

/** Checks in the order in which they are reported: each gives its problem, or false. */
export type Checks<Name extends string> = (Problem<Name> | false)[]

interface FormOptions<Name extends string> {
  initial: Record<Name, string>
  check: (values: Record<Name, string>) => Checks<NoInfer<Name>>
  send: (values: Record<Name, string>) => Promise<unknown>
  /** Words the failures that are particular to this form. */
  explain?: (error: unknown) => Problem<NoInfer<Name>> | false
  /** Under this key, what was typed outlives the form: a trip to the cart or to log in loses nothing. */
  draftKey?: string
}

const drafts = new Map<string, Record<string, string>>()

export const forgetDraft = (draftKey: string): void => void drafts.delete(draftKey)

export function useForm<Name extends string>({ initial, check, send, explain, draftKey }: FormOptions<Name>) {
  const [values, setValues] = useState<Record<Name, string>>({
    ...initial,
    ...(draftKey ? drafts.get(draftKey) : {}),
  })
  const [problem, setProblem] = useState<Problem<Name>>()
  const [isSending, setIsSending] = useState(false)

  function set(name: Name, value: string): void {
    setValues((current) => ({ ...current, [name]: value }))
    if (draftKey) drafts.set(draftKey, { ...drafts.get(draftKey), [name]: value })
    setProblem(undefined)
  }

  async function submit(form: HTMLFormElement): Promise<void> {
    function report(found: Problem<Name>): void {
      setProblem(found)
      if (found.field) form.querySelector<HTMLElement>(`[name="${found.field}"]`)?.focus()
    }

    const broken = check(values).find(Boolean)
    if (broken) return report(broken)
    setProblem(undefined)
    setIsSending(true)
    try {
      await send(values)
    } catch (error) {
      // The form leaves with the session, so its own message would never be read.
      if (isRefusal(error, 'signed-out')) toasts().info(describeFailure(error), { id: 'login' })
      report(explain?.(error) || { message: describeFailure(error) })
    } finally {
      setIsSending(false)
    }
  }

  const errorOf = (name?: Name): string | undefined =>
    problem?.field === name ? problem?.message : undefined

  return {
    values,
    set,
    errorOf,
    reset: () => setValues(initial),
    /** For the `<form>`. */
    props: {
      noValidate: true,
      onSubmit(event: SubmitEvent<HTMLFormElement>) {
        event.preventDefault()
        if (!isSending) void submit(event.currentTarget)
      },
    },
    /** For a `<Field>`. */
    field: (name: Name) => ({
      name,
      value: values[name],
      error: errorOf(name),
      onChange: (event: ChangeEvent<HTMLInputElement | HTMLTextAreaElement>) => set(name, event.target.value),
    }),
    /** For the `<Submit>`. */
    status: { isSending, error: errorOf() },
  }
}
