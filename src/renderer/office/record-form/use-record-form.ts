import { useMutation } from '@tanstack/react-query'
import { Form, type FormInstance } from 'antd'
import { useEffect, useEffectEvent, useRef, useState } from 'react'
import { useTranslation } from 'react-i18next'
import type { Conflict } from '@shared/models'
import { isRefusal } from '../data/query-client'
import { describeError } from '../ui/describe-error'
import { useToast } from '../ui/use-toast'
import { type FieldName, isBlank, type RecordKind, type ValuesOf } from './record-kind'
import { recordSaver, type SavedRecord } from './record-saver'

export interface Trouble {
  title: string
  detail?: string
}

/** Fields that a colleague saved first, with both sides' values. */
export interface Clash<Fields, Values> {
  fields: FieldName<Fields>[]
  conflicts: Conflict[]
  mine: Values
  theirs: Values
}

interface Options<Fields, Values extends ValuesOf<Fields>> {
  kind: RecordKind<Fields, Values>
  /** Followed until something is entered. From then on, a change on the server must not move what the edit is compared with. */
  initial: Fields
  /** For a form that stays open: a reading that finds `initial` unchanged may still differ from what was saved last. */
  readAt?: number
  /** Absent for a new record. */
  id?: string
  /** The last word on valid values; false holds the save back. */
  approve?: (values: Values) => boolean
  onSaved?: (saved: SavedRecord, values: Values) => void
  /** For a form that stays open after a save: what its next record starts from. */
  nextAfter?: (values: Values) => Fields
}

export type RecordFormState<Fields extends object, Values extends ValuesOf<Fields>> = ReturnType<
  typeof useRecordForm<Fields, Values>
>

function changesSince<Values extends object>(before: Values, now: Values): [string, unknown][] {
  const valueNow = (name: string): unknown => now[name as keyof Values]
  return Object.entries(before)
    .filter(([name, value]) => JSON.stringify(valueNow(name)) !== JSON.stringify(value))
    .map(([name]) => [name, valueNow(name)])
}

/** Checks and saves a form. Whatever goes wrong, what was entered stays as it is. */
export function useRecordForm<Fields extends object, Values extends ValuesOf<Fields>>(
  options: Options<Fields, Values>,
) {
  const { kind, id, approve, onSaved, nextAfter } = options
  const { t } = useTranslation('recordForm')
  const toast = useToast()
  const [form]: [FormInstance] = Form.useForm()

  const begin = (fields: Fields) => ({
    saver: recordSaver(kind.writer, fields, id),
    initialValues: kind.toValues(fields),
  })
  const [{ saver, initialValues }, setStart] = useState(() => begin(options.initial))
  const [hasTried, setHasTried] = useState(false)
  const [phase, setPhase] = useState<'editing' | 'saving' | 'saved'>('editing')
  const [uploaded, setUploaded] = useState<number>()
  const [trouble, setTrouble] = useState<Trouble>()
  const [clash, setClash] = useState<Clash<Fields, Values>>()
  // Refs, because two submits can arrive before React has drawn the first.
  const isLocked = useRef(false)
  const pendingWork = useRef(Promise.resolve())

  const currentValues = (): Values => form.getFieldsValue(true)
  const differs = (values: Values): boolean => changesSince(initialValues, values).length > 0
  const isDirty = Form.useWatch(differs, { form, preserve: true }) ?? false

  const mutation = useMutation({
    mutationFn: async (values: Values) => saver.save(await kind.toFields(values, setUploaded)),
  })

  const goToField = (name: unknown): void => form.scrollToField(name, { focus: true, block: 'nearest' })

  async function isValid(): Promise<boolean> {
    await form.validateFields().catch(() => undefined)
    const wrong = form.getFieldsError().filter(({ errors }) => errors.length > 0)
    if (!wrong[0]) return true
    if (wrong.some(({ name }) => isBlank(form.getFieldValue(name))))
      setTrouble({ title: kind.words.incomplete })
    goToField(wrong[0].name)
    return false
  }

  function refusedFields(error: unknown): { name: string; errors: string[] }[] {
    if (isRefusal(error, 'duplicate'))
      return [{ name: String(error.details.field), errors: [describeError(error)] }]
    if (!isRefusal(error, 'invalid')) return []
    return error.fieldErrors.map(({ field, message }) => ({ name: field, errors: [message] }))
  }

  function showFailure(error: unknown): void {
    const refused = refusedFields(error).filter(({ name }) => name in initialValues)
    if (refused[0]) {
      form.setFields(refused)
      goToField(refused[0].name)
    } else if (isRefusal(error, 'conflict') && error.conflicts.length > 0) {
      const { conflicts } = error
      const fields = conflicts.map(({ field }) => field as FieldName<Fields>)
      setClash({
        fields,
        conflicts,
        mine: currentValues(),
        theirs: kind.toValues(saver.withConflicts(conflicts)),
      })
    } else if (isRefusal(error, 'network', 'timeout')) {
      setTrouble({ title: describeError(error), detail: t('nothingLost') })
    } else {
      setTrouble({ title: kind.words.failed, detail: describeError(error) })
    }
  }

  async function save(): Promise<void> {
    if (isLocked.current) return
    isLocked.current = true
    setPhase('saving')
    setHasTried(true)
    setTrouble(undefined)
    try {
      await pendingWork.current
      if (!(await isValid()) || approve?.(currentValues()) === false) return unlock()
      const values = currentValues()
      const saved = await mutation.mutateAsync(values)
      toast.success(kind.words.saved, saved)
      onSaved?.(saved, values)
      const typedMeanwhile = changesSince(values, currentValues())
      if (nextAfter) {
        startOver(nextAfter(values))
        if (typedMeanwhile.length > 0) form.setFieldsValue(Object.fromEntries(typedMeanwhile))
        else if (id === undefined) goToField(Object.keys(initialValues)[0])
      } else if (typedMeanwhile.length > 0) {
        // Closing would drop it, so the form goes on as an edit of what has been saved.
        setStart({ saver, initialValues: values })
        unlock()
      } else {
        // A form that is about to close stays locked.
        setPhase('saved')
      }
    } catch (error) {
      showFailure(error)
      unlock()
    }
  }

  function startOver(fields: Fields): void {
    const next = begin(fields)
    setStart(next)
    form.setFieldsValue(next.initialValues)
    setHasTried(false)
    setTrouble(undefined)
    unlock()
  }

  // This is how an undo, or a colleague's change, reaches an open form.
  const follow = useEffectEvent((stored: Fields) => {
    if (id === undefined || isLocked.current || differs(currentValues())) return
    if (differs(kind.toValues(stored))) startOver(stored)
  })
  useEffect(() => follow(options.initial), [options.initial, options.readAt])

  function unlock(): void {
    isLocked.current = false
    setPhase('editing')
    setUploaded(undefined)
  }

  return {
    kind,
    form,
    initialValues,
    hasTried,
    isDirty,
    isSaving: phase === 'saving',
    isSaved: phase === 'saved',
    /** The share of the pictures that has been sent, while any are being sent. */
    uploaded,
    trouble,
    clash,
    save: (): void => void save(),
    /** Drops what was entered, and edits these fields instead. */
    startOver,
    /** Makes a save wait for work that is about to change a value. */
    waitFor(work: Promise<void>): void {
      pendingWork.current = pendingWork.current.then(() => work)
    },
    /** A message about the form as it was no longer holds once a value changes. */
    onValuesChange(changed: Partial<Values>): void {
      setTrouble(undefined)
      form.setFields(Object.keys(changed).map((name) => ({ name, errors: [] })))
    },
    /** Saves again, with the colleague's value in these fields and the person's own in the others. */
    settleClash(takenFromThem: FieldName<Fields>[]): void {
      if (!clash) return
      for (const field of takenFromThem) form.setFieldValue(field, clash.theirs[field])
      saver.acknowledge(clash.conflicts)
      setClash(undefined)
      void save()
    },
    dismissClash: (): void => setClash(undefined),
  }
}
