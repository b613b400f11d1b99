import { CheckOutlined, DeleteOutlined, EditOutlined } from '@ant-design/icons'
import { Button, Input, type InputRef } from 'antd'
import { type SyntheticEvent, useRef, useState } from 'react'
import { useTranslation } from 'react-i18next'
import { fold } from '@shared/text'
import { defaultLayout } from './column-layout'
import { IconButton } from './icon-button'
import styles from './layout.module.css'
import { isSameView, type View, viewLimits } from './views'

interface ViewsPanelProps {
  views: View[]
  shown: Omit<View, 'name'>
  onChange: (views: View[]) => void
  onChoose: (view: View) => void
}

export function ViewsPanel({ views, shown, onChange, onChoose }: ViewsPanelProps) {
  const { t } = useTranslation('sheet')
  const input = useRef<InputRef>(null)
  const [typed, setTyped] = useState('')
  /** The name of the view that the box is renaming. Otherwise it names a new one. */
  const [renamed, setRenamed] = useState<string>()
  const [deleted, setDeleted] = useState<{ name: string; before: View[] }>()

  const name = typed.trim()
  const namesake = views.find((view) => fold(view.name) === fold(name) && view.name !== renamed)
  const isFull = !renamed && !namesake && views.length >= viewLimits.count
  const problem =
    renamed && namesake ? t('views.taken') : isFull && t('views.full', { max: viewLimits.count })

  function change(next: View[]): void {
    onChange(next)
    setTyped('')
    setRenamed(undefined)
    setDeleted(undefined)
    input.current?.focus()
  }

  function submit(event: SyntheticEvent): void {
    event.preventDefault()
    if (fold(name) === '' || problem) return
    if (renamed) change(views.map((view) => (view.name === renamed ? { ...view, name } : view)))
    else if (namesake) change(views.map((view) => (view === namesake ? { ...shown, name } : view)))
    else change([...views, { ...shown, name }])
  }

  function beginRenaming(view: View): void {
    setRenamed(view.name)
    setTyped(view.name)
    input.current?.focus()
  }

  function remove(view: View): void {
    change(views.filter((other) => other !== view))
    setDeleted({ name: view.name, before: views })
  }

  const choice = (view: View) => (
    <button
      type="button"
      className={styles.view}
      aria-current={isSameView(view, shown)}
      onClick={() => onChoose(view)}
    >
      <CheckOutlined aria-hidden />
      <bdi className={styles.words}>{view.name}</bdi>
    </button>
  )
  const action = renamed ? 'rename' : namesake ? 'replace' : 'save'
  return (
    <>
      <ul className={styles.list}>
        <li>{choice({ name: t('views.standard'), search: '', layout: defaultLayout })}</li>
        {views.map((view) => (
          <li key={view.name}>
            {choice(view)}
            <IconButton
              label={t('views.renameOne', { name: view.name })}
              icon={<EditOutlined />}
              onClick={() => beginRenaming(view)}
            />
            <IconButton
              label={t('views.deleteOne', { name: view.name })}
              icon={<DeleteOutlined />}
              onClick={() => remove(view)}
            />
          </li>
        ))}
      </ul>
      <form className={styles.foot} onSubmit={submit}>
        <Input
          ref={input}
          dir={typed ? 'auto' : undefined}
          aria-label={t('views.name')}
          placeholder={t('views.name')}
          maxLength={viewLimits.name}
          value={typed}
          onChange={({ target }) => setTyped(target.value)}
        />
        <Button type="primary" htmlType="submit" disabled={fold(name) === '' || Boolean(problem)}>
          {t(`views.${action}`)}
        </Button>
      </form>
      <p className={styles.note} aria-live="polite">
        {problem || (deleted ? t('views.deleted', { name: deleted.name }) : t('views.hint'))}
        {deleted && (
          <Button type="link" size="small" onClick={() => change(deleted.before)}>
            {t('views.restore')}
          </Button>
        )}
      </p>
    </>
  )
}
