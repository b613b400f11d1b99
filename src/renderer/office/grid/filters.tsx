import { CheckOutlined, DownOutlined } from '@ant-design/icons'
import { Button, type ButtonProps } from 'antd'
import type { Ref } from 'react'
import { useTranslation } from 'react-i18next'
import { idPattern } from '@shared/ids'
import type { ListQuery } from '@renderer/api/list-query'
import { ButtonMenu } from '../ui/button-menu'
import { GroupSelect } from '../ui/group-select'
import { joinList } from '../ui/join-list'
import styles from './filters.module.css'
import { isNarrowed, readChoices, useListAddress, writeChoices } from './list-address'

interface FilterProps {
  /** The parameter that holds the filter in the address. */
  name: string
  label: string
}

interface FilterButtonProps extends ButtonProps {
  label: string
  chosen: string
  ref?: Ref<HTMLButtonElement>
}

/** A filter's name, followed by its value once it has one. */
export function FilterButton({ label, chosen, ...button }: FilterButtonProps) {
  return (
    <Button {...button} className={styles.filter} data-set={chosen !== ''}>
      <span className={styles.words}>
        {label}
        {chosen && <b> · {chosen}</b>}
      </span>
      <DownOutlined aria-hidden />
    </Button>
  )
}

interface ChoiceFilterProps extends FilterProps {
  choices: { value: string; label: string }[]
  allowsSeveral?: boolean
}

/** Picking a choice again takes it off. */
export function ChoiceFilter({ name, label, choices, allowsSeveral = false }: ChoiceFilterProps) {
  const { parameters, change } = useListAddress()
  const values = choices.map((choice) => choice.value)
  const chosen = readChoices(parameters.get(name), values)

  function toggle(value: string): void {
    const kept = allowsSeveral ? chosen.filter((other) => other !== value) : []
    change({ [name]: writeChoices(chosen.includes(value) ? kept : [...kept, value]) })
  }

  const items = choices.map(({ value, label: words }) => ({
    key: value,
    label: words,
    role: 'menuitemcheckbox',
    'aria-checked': chosen.includes(value),
    icon: <CheckOutlined aria-hidden style={{ opacity: chosen.includes(value) ? 1 : 0 }} />,
    onClick: () => toggle(value),
  }))
  const chosenLabels = choices.filter((choice) => chosen.includes(choice.value)).map((choice) => choice.label)

  return (
    <ButtonMenu menu={{ items, className: styles.choices }} staysOpen={allowsSeveral}>
      <FilterButton label={label} chosen={joinList(chosenLabels)} />
    </ButtonMenu>
  )
}

/** The id in a parameter, unless the link has been mangled. */
export const readId = (text: string | null): string | undefined =>
  text && idPattern.test(text) ? text : undefined

export function GroupFilter({ name, label, records }: FilterProps & { records: 'categories' | 'brands' }) {
  const { parameters, change } = useListAddress()
  const id = readId(parameters.get(name))
  return (
    <GroupSelect
      records={records}
      aria-label={label}
      placeholder={label}
      className={styles.group}
      data-set={id !== undefined}
      popupMatchSelectWidth={240}
      allowClear
      value={id}
      onChange={(chosen) => change({ [name]: chosen })}
    />
  )
}

export function ClearFilters({ query }: { query: ListQuery }) {
  const { t } = useTranslation('office')
  const { clearFilters } = useListAddress()
  if (!isNarrowed(query)) return null
  return (
    <Button type="text" onClick={clearFilters}>
      {t('grid.clear')}
    </Button>
  )
}
