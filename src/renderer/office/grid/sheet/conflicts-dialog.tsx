import { Button, Flex, Modal, Radio, Typography } from 'antd'
import { useState } from 'react'
import { useTranslation } from 'react-i18next'
import { useReturnFocus } from '../../ui/use-return-focus'
import type { Drafts, EditedColumn } from './drafts'
import type { CellConflict } from './save-drafts'
import styles from './sheet.module.css'

const sides = ['mine', 'theirs'] as const
type Side = (typeof sides)[number]

const linesMax = 100

interface ConflictsDialogProps<Item> {
  conflicts: CellConflict[]
  drafts: Drafts<Item>
  nameOf: (item: Item) => string
  onSettle: (takenFromThem: ReadonlySet<CellConflict>) => void
  onCancel: () => void
}

function Value<Item>({ column, item }: { column: EditedColumn<Item>; item: Item }) {
  const { t } = useTranslation('recordForm')
  const value = item[column.edit.field]
  const isEmpty = value === null || value === '' || (Array.isArray(value) && value.length === 0)
  return <bdi>{isEmpty ? t('conflict.empty') : (column.edit.show ?? column.text)?.(item)}</bdi>
}

/** Shows both values of each cell that a colleague saved first. Neither is picked beforehand. */
export function ConflictsDialog<Item>({
  conflicts,
  drafts,
  nameOf,
  onSettle,
  onCancel,
}: ConflictsDialogProps<Item>) {
  const { t } = useTranslation(['recordForm', 'sheet'])
  const [choices, setChoices] = useState<ReadonlyMap<CellConflict, Side>>(new Map())
  useReturnFocus()

  function drawLine(conflict: CellConflict) {
    const cell = drafts.get(conflict.id)?.cells.get(conflict.columnId)
    if (!cell) return null
    const { column, seen, patch } = cell
    const key = conflict.id + conflict.columnId
    const items = { mine: { ...seen, ...patch }, theirs: { ...seen, [column.edit.field]: conflict.now } }
    return (
      <fieldset key={key} className={styles.conflict}>
        <legend>
          <bdi>{nameOf(seen)}</bdi> · {column.title}
        </legend>
        {sides.map((side) => (
          <Radio
            key={side}
            name={key}
            checked={choices.get(conflict) === side}
            onChange={() => setChoices(new Map(choices).set(conflict, side))}
          >
            <span className={styles.side}>{t(`conflict.${side}`)}</span>{' '}
            <Value column={column} item={items[side]} />
          </Radio>
        ))}
      </fieldset>
    )
  }

  return (
    <Modal
      open
      centered
      width={600}
      title={t('conflict.title')}
      okText={t('conflict.save')}
      okButtonProps={{ disabled: choices.size < conflicts.length }}
      cancelText={t('sheet:backToList')}
      onOk={() => onSettle(new Set(conflicts.filter((conflict) => choices.get(conflict) === 'theirs')))}
      onCancel={onCancel}
    >
      <Typography.Paragraph type="secondary">{t('sheet:conflict.text')}</Typography.Paragraph>
      {conflicts.length > 1 && (
        <Flex gap={8}>
          {sides.map((side) => (
            <Button
              key={side}
              size="small"
              onClick={() => setChoices(new Map(conflicts.map((one) => [one, side])))}
            >
              {t(`sheet:conflict.${side}`)}
            </Button>
          ))}
        </Flex>
      )}
      <div className={styles.lines}>
        {conflicts.slice(0, linesMax).map(drawLine)}
        {conflicts.length > linesMax && (
          <p className={styles.more}>{t('sheet:more', { more: conflicts.length - linesMax })}</p>
        )}
      </div>
    </Modal>
  )
}
