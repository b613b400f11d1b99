import { Radio } from 'antd'
import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import styles from './record-form.module.css'

export const sides = ['mine', 'theirs'] as const
export type Side = (typeof sides)[number]

interface SideChoiceProps {
  name: string
  legend: ReactNode
  /** Null for a value that is empty. */
  show: (side: Side) => ReactNode
  chosen?: Side
  onChoose: (side: Side) => void
}

/** One's own value beside the one that a colleague saved first. */
export function SideChoice({ name, legend, show, chosen, onChoose }: SideChoiceProps) {
  const { t } = useTranslation('recordForm')
  return (
    <fieldset className={styles.clash}>
      <legend>{legend}</legend>
      {sides.map((side) => (
        <Radio key={side} name={name} checked={chosen === side} onChange={() => onChoose(side)}>
          <span className={styles.side}>{t(`conflict.${side}`)}</span>{' '}
          <bdi className={styles.sideValue}>{show(side) ?? t('conflict.empty')}</bdi>
        </Radio>
      ))}
    </fieldset>
  )
}
