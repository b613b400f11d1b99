import { type KeyboardEvent, useId, useState } from 'react'
import { useTranslation } from 'react-i18next'
import { cityNameIn, suggestCities } from '@shared/cities'
import { limits } from '@shared/limits'
import { useLanguage } from '@renderer/locales/use-language'
import { Field } from '../forms/field'
import styles from './checkout.module.css'

interface CityPickerProps {
  value: string
  error?: string
  onChange: (city: string) => void
}

const bringIntoView = (element: HTMLElement | null): void => element?.scrollIntoView({ block: 'nearest' })

/** Suggests the larger cities in any of their spellings, and takes any other place as it is typed. */
export function CityPicker({ value, error, onChange }: CityPickerProps) {
  const { t } = useTranslation('shopper')
  const language = useLanguage()
  const listId = useId()
  const [isOpen, setIsOpen] = useState(false)
  const [active, setActive] = useState<number>()
  const names = suggestCities(value).map(({ name }) => cityNameIn(language, name))
  const isExpanded = isOpen && names.length > 0
  const activeName = isExpanded && active !== undefined ? names[active] : undefined

  function show(isShown: boolean): void {
    setIsOpen(isShown)
    setActive(undefined)
  }

  function choose(name: string): void {
    onChange(name)
    show(false)
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (event.key === 'Escape') return show(false)
    if (event.key === 'Enter' && isExpanded) {
      event.preventDefault()
      return choose(activeName ?? value)
    }
    if (event.key !== 'ArrowDown' && event.key !== 'ArrowUp') return
    event.preventDefault()
    const next = event.key === 'ArrowDown' ? (active ?? -1) + 1 : (active ?? 0) - 1
    setIsOpen(true)
    setActive((next + names.length) % names.length)
  }

  return (
    <Field
      name="city"
      label={t('checkout.city')}
      hint={t('checkout.cityHint')}
      error={error}
      value={value}
      maxLength={limits.cityMax}
      autoComplete="off"
      role="combobox"
      aria-autocomplete="list"
      aria-expanded={isExpanded}
      aria-controls={listId}
      aria-activedescendant={activeName && `${listId}-${active}`}
      onChange={(event) => {
        onChange(event.target.value)
        show(true)
      }}
      onClick={() => show(true)}
      onBlur={() => show(false)}
      onKeyDown={onKeyDown}
    >
      <ul
        id={listId}
        ref={isExpanded ? bringIntoView : undefined}
        role="listbox"
        aria-label={t('checkout.cities')}
        tabIndex={-1}
        className={styles.cities}
        hidden={!isExpanded}
        // The focus stays in the box, which would otherwise close the list before the click.
        onMouseDown={(event) => event.preventDefault()}
      >
        {names.map((name, index) => (
          <li
            key={name}
            id={`${listId}-${index}`}
            ref={name === activeName ? bringIntoView : undefined}
            role="option"
            aria-selected={name === activeName}
            onClick={() => choose(name)}
          >
            {name}
          </li>
        ))}
      </ul>
    </Field>
  )
}
