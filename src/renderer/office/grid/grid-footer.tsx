import { Button } from 'antd'
import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { describeError } from '../ui/describe-error'
import styles from './grid-footer.module.css'
import type { Rows } from './use-rows'
import type { GridSelection } from './use-selection'

interface GridFooterProps {
  rows: Rows<unknown>
  selection: GridSelection
  bulkActions: ReactNode
  /** The most rows that one action takes. */
  selectionMax: number
  /** Shown after the count of rows. */
  children?: ReactNode
}

/** Counts the rows, and turns into the bar of bulk actions while some are selected. */
export function GridFooter({ rows, selection, selectionMax, bulkActions, children }: GridFooterProps) {
  const { t } = useTranslation('office')
  const { total, error, state, retry } = rows

  if (selection.count > 0) {
    return (
      <div role="toolbar" aria-label={t('grid.bulkActions')} className={styles.bulk}>
        <strong aria-live="polite">{t('grid.selected', { count: selection.count })}</strong>
        {selection.count < total && (
          <Button type="link" size="small" onClick={selection.tickAll}>
            {t('grid.selectEvery', { total })}
          </Button>
        )}
        <Button type="link" size="small" onClick={selection.clear}>
          {t('grid.deselect')}
        </Button>
        <div className={styles.end}>
          {selection.count > selectionMax
            ? t('errors.selection-too-large', { max: selectionMax })
            : bulkActions}
        </div>
      </div>
    )
  }

  const hasRows = state === 'ready' || state === 'outdated'
  return (
    <div className={styles.footer}>
      <span aria-live="polite">{hasRows && t('grid.total', { count: total })}</span>
      {hasRows && !error && children}
      {error && hasRows && (
        <div role="alert" className={styles.end}>
          <span className={styles.error}>{describeError(error)}</span>
          <Button size="small" onClick={retry}>
            {t('retry')}
          </Button>
        </div>
      )}
    </div>
  )
}
