import { Button, Flex, Modal, Typography } from 'antd'
import { useState } from 'react'
import { useTranslation } from 'react-i18next'
import { isBlank } from '../../record-form/record-kind'
import { type Side, SideChoice, sides } from '../../record-form/side-choice'
import { useReturnFocus } from '../../ui/use-return-focus'
import type { Drafts, EditedColumn } from './drafts'
import type { CellConflict } from './save-drafts'
import styles from './sheet.module.css'

const linesMax = 100

interface ConflictsDialogProps<Item> {
  conflicts: CellConflict[]
  drafts: Drafts<Item>
  nameOf: (item: Item) => string
  onSettle: (takenFromThem: ReadonlySet<CellConflict>) => void
  onCancel: () => void
}

function shownValue<Item>({ edit, text }: EditedColumn<Item>, item: Item) {
  return isBlank(item[edit.field]) ? null : (edit.show ?? text)?.(item)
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
      <SideChoice
        key={key}
        name={key}
        legend={
          <>
            <bdi>{nameOf(seen)}</bdi> · {column.title}
          </>
        }
        show={(side) => shownValue(column, items[side])}
        chosen={choices.get(conflict)}
        onChoose={(side) => setChoices(new Map(choices).set(conflict, side))}
      />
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
        <Flex gap={8} className={styles.keepAll}>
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
