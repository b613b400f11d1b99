import { CloseOutlined } from '@ant-design/icons'
import { Button, Modal } from 'antd'
import { useRef } from 'react'
import { useTranslation } from 'react-i18next'
import { useReturnFocus } from '../../ui/use-return-focus'
import type { CellKey, ListedDraft } from './drafts'
import styles from './sheet.module.css'

interface ReviewDialogProps<Item> {
  drafts: ListedDraft<Item>[]
  nameOf: (item: Item) => string
  onGoTo: (draft: ListedDraft<Item>) => void
  onDiscard: (cells: CellKey[]) => void
  onClose: () => void
}

const linesMax = 100

/** The unsaved edits with their old values, also those of rows that the list does not show now. */
export function ReviewDialog<Item>({ drafts, nameOf, onGoTo, onDiscard, onClose }: ReviewDialogProps<Item>) {
  const { t } = useTranslation('sheet')
  const wrong = drafts.filter(({ cell }) => cell.problem)
  const backButton = useRef<HTMLButtonElement>(null)
  useReturnFocus()

  /** The button that was pressed leaves with its cells, so it passes the keyboard on. */
  function discard(cells: CellKey[]): void {
    backButton.current?.focus()
    onDiscard(cells)
  }

  const footer = (
    <>
      {wrong.length > 0 && (
        <Button danger onClick={() => discard(wrong)}>
          {t('review.discardWrong')}
        </Button>
      )}
      <Button ref={backButton} onClick={onClose}>
        {t('backToList')}
      </Button>
    </>
  )
  return (
    <Modal
      open
      centered
      width={780}
      title={t('unsaved', { count: drafts.length })}
      footer={footer}
      onCancel={onClose}
    >
      <div className={styles.lines}>
        <table>
          <thead>
            <tr>
              <th>{t('review.row')}</th>
              <th>{t('review.column')}</th>
              <th>{t('review.before')}</th>
              <th>{t('review.after')}</th>
              <td />
            </tr>
          </thead>
          <tbody>
            {drafts.slice(0, linesMax).map((draft) => {
              const { column, seen, patch, text, problem } = draft.cell
              const name = nameOf(seen)
              return (
                <tr key={draft.id + draft.columnId}>
                  <td>
                    <button type="button" className={styles.link} onClick={() => onGoTo(draft)}>
                      <bdi>{name}</bdi>
                    </button>
                  </td>
                  <td>{column.title}</td>
                  <td className={styles.quiet}>
                    <bdi>{column.text?.(seen)}</bdi>
                  </td>
                  <td>
                    <bdi>{problem ? text : column.text?.({ ...seen, ...patch })}</bdi>
                    {problem && <p className={styles.problem}>{problem}</p>}
                  </td>
                  <td>
                    <Button
                      type="text"
                      size="small"
                      icon={<CloseOutlined aria-hidden />}
                      aria-label={t('review.discardOne', { name, column: column.title })}
                      onClick={() => discard([draft])}
                    />
                  </td>
                </tr>
              )
            })}
          </tbody>
        </table>
        {drafts.length > linesMax && (
          <p className={styles.more}>{t('more', { more: drafts.length - linesMax })}</p>
        )}
      </div>
    </Modal>
  )
}
