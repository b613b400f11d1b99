import { Button } from 'antd'
import { useTranslation } from 'react-i18next'
import { modifierLabel } from '../../ui/use-shortcut'
import styles from './sheet.module.css'

interface SaveBarProps {
  editCount: number
  wrongCount: number
  /** The wrong cell whose reason is given: the one under the cursor, or else the first. */
  shown: { column: { title: string }; problem?: string } | undefined
  isSaving: boolean
  onNextWrong: () => void
  onReview: () => void
  onDiscard: () => void
  onSave: () => void
}

export function SaveBar(props: SaveBarProps) {
  const { editCount, wrongCount, shown, isSaving, onNextWrong, onReview, onDiscard, onSave } = props
  const { t } = useTranslation('sheet')
  const reason = shown && t('reason', { column: shown.column.title, problem: shown.problem })
  return (
    <div role="toolbar" aria-label={t('bar')} className={styles.bar} data-save-bar>
      <strong aria-live="polite">{t('unsaved', { count: editCount })}</strong>
      {shown && (
        <>
          <Button danger size="small" onClick={onNextWrong}>
            {t('goToWrong', { count: wrongCount })}
          </Button>
          <span role="alert" className={styles.reason} title={reason}>
            {reason}
          </span>
        </>
      )}
      <div className={styles.end}>
        <Button type="text" disabled={isSaving} onClick={onReview}>
          {t('review.open')}
        </Button>
        <Button disabled={isSaving} onClick={onDiscard}>
          {t('discard')}
        </Button>
        <Button type="primary" title={`${modifierLabel}+S`} loading={isSaving} onClick={onSave}>
          {t('save')}
        </Button>
      </div>
    </div>
  )
}
