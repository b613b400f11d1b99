import { SearchOutlined } from '@ant-design/icons'
import { Input, type InputRef } from 'antd'
import { type KeyboardEvent, useEffect, useRef, useState } from 'react'
import { useTranslation } from 'react-i18next'
import { limits } from '@shared/limits'
import { typingPauseMs } from '../ui/use-settled'
import { useShortcut } from '../ui/use-shortcut'
import styles from './filters.module.css'
import { focusGrid } from './grid-focus'
import { useListAddress } from './list-address'

/** Puts what is typed in the address after a short pause, or at once on Enter, as a barcode scanner sends it. */
export function SearchBox({ placeholder }: { placeholder: string }) {
  const { t } = useTranslation('office')
  const { parameters, change } = useListAddress()
  const input = useRef<InputRef>(null)
  const timer = useRef<number>(undefined)

  // The box shows the address, as after Back, except while it holds text that the address has yet to get.
  const keyword = parameters.get('q') ?? ''
  const [draft, setDraft] = useState<string | null>(null)
  if (draft === keyword) setDraft(null)

  function search(text: string): void {
    clearTimeout(timer.current)
    const current = new URLSearchParams(window.location.search).get('q') ?? ''
    // One search is one step of Back, however many pauses it took to type.
    if (text !== current) change({ q: text }, { replace: current !== '' && text !== '' })
  }

  function type(text: string): void {
    setDraft(text)
    clearTimeout(timer.current)
    timer.current = window.setTimeout(() => search(text), typingPauseMs)
  }

  function onKeyDown(event: KeyboardEvent<HTMLInputElement>): void {
    const text = event.currentTarget.value
    if (event.key === 'Enter') search(text)
    else if (event.key === 'Escape' && text !== '') type('')
    else if (event.key === 'Escape' || event.key === 'ArrowDown') {
      event.preventDefault()
      search(text)
      focusGrid()
    }
  }

  useEffect(() => () => clearTimeout(timer.current), [])
  useShortcut(['/', 'mod+f'], () => input.current?.focus({ cursor: 'all' }))

  const text = draft ?? keyword
  return (
    <Input
      ref={input}
      role="searchbox"
      aria-label={t('grid.search')}
      className={styles.search}
      placeholder={placeholder}
      prefix={<SearchOutlined aria-hidden />}
      suffix={text ? <span /> : <kbd aria-hidden>/</kbd>}
      allowClear
      dir={text ? 'auto' : undefined}
      spellCheck={false}
      maxLength={limits.keywordMax}
      value={text}
      onChange={(event) => type(event.target.value)}
      onKeyDown={onKeyDown}
    />
  )
}
