import { useEffect, useRef, useState } from 'react'
import { useTranslation } from 'react-i18next'
import { limits } from '@shared/limits'
import { isKeyboardAdrift, isOnTop } from '../../ui/layers'
import { Pager } from '../../ui/pager'
import { Pill } from '../../ui/pill'
import table from '../../ui/table.module.css'
import styles from '../photos.module.css'
import { reasonOf } from '../sheet/reason'
import { type Line, tones } from './outcomes'

const pageSize = 100

export function ReportTable({ lines }: { lines: Line[] }) {
  const { t } = useTranslation('photos')
  const [page, setPage] = useState(1)
  const scroller = useRef<HTMLDivElement>(null)
  useEffect(() => {
    if (isKeyboardAdrift() && isOnTop(scroller.current)) scroller.current?.focus()
  }, [])

  function turnTo(next: number): void {
    setPage(next)
    scroller.current?.scrollTo({ top: 0 })
  }

  return (
    <>
      <div
        ref={scroller}
        className={table.scroller}
        role="region"
        aria-label={t('report.title')}
        tabIndex={0}
      >
        <table className={table.table}>
          <thead>
            <tr>
              {(['file', 'product', 'result', 'reason'] as const).map((column) => (
                <th key={column}>{t(`report.${column}`)}</th>
              ))}
            </tr>
          </thead>
          <tbody>
            {lines.slice((page - 1) * pageSize, page * pageSize).map(({ photo, product, outcome }) => (
              <tr key={photo.id}>
                <td>
                  <bdi>{photo.path}</bdi>
                </td>
                <td>
                  <bdi>{product}</bdi>
                </td>
                <td>
                  <Pill tone={tones[outcome]}>{t(`outcome.${outcome}`)}</Pill>
                </td>
                <td className={styles.reason}>
                  {outcome === 'extra' ? t('report.overLimit', { max: limits.picturesMax }) : reasonOf(photo)}
                </td>
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      {lines.length > pageSize && (
        <div className={styles.footer}>
          <Pager current={page} pageSize={pageSize} total={lines.length} onChange={turnTo} />
        </div>
      )}
    </>
  )
}
