import { AuditOutlined } from '@ant-design/icons'
import { Button } from 'antd'
import { useState } from 'react'
import { useTranslation } from 'react-i18next'
import type { StockLevel } from '@shared/contract/warehouse'
import { limits } from '@shared/limits'
import { useRemembered } from '../grid/layout/use-remembered'
import { CountInput } from '../scanner/count-input'
import { FinishButton } from '../ui/finish-button'
import { Item } from '../scanner/item'
import { focusScanField, ScanBar, useVerdict } from '../scanner/scan-bar'
import { StationPage } from '../scanner/station-page'
import station from '../scanner/station.module.css'
import { Notice } from '../ui/notice'
import { countedAs, judged, readCountDraft } from './count-draft'
import { CountReview, Difference } from './count-review'
import { DiscardButton, DraftTable, RemoveButton } from './draft-parts'
import styles from './stock.module.css'
import { useLevels } from './use-levels'
import { useProductScanner } from './use-product-scanner'

export function CountPage() {
  const { t } = useTranslation('warehouse')
  const { verdict, say, hush } = useVerdict()
  const [lines, keep] = useRemembered('count', readCountDraft)
  const [isReviewing, setReviewing] = useState(false)
  const levels = useLevels(lines)
  const rows = levels.rows.map(judged)
  const lineOf = (id: string) => lines.find(({ product }) => product === id)
  const without = (ids: string[]) => lines.filter(({ product }) => !ids.includes(product))

  function add(level: StockLevel): void {
    const { id, title } = level
    const others = without([id])
    if (isReviewing) return say('wrong', t('count.closeReview'))
    if (others.length >= limits.stockLinesMax)
      return say('wrong', t('draft.full', { max: limits.stockLinesMax }))
    const line = countedAs(lineOf(id), level, (lineOf(id)?.counted ?? 0) + 1)
    levels.show(level)
    keep([line, ...others])
    if (judged({ line, level }).mustRecount) say('tooMany', t('count.movedScan', { title }))
    else say('right', t('draft.added', { title, units: line.counted }))
  }
  const choice = useProductScanner(say, add)

  function setCounted(level: StockLevel, counted: number): void {
    keep(lines.map((line) => (line.product === level.id ? countedAs(line, level, counted) : line)))
  }

  function drop(ids: string[]): void {
    keep(without(ids))
    setReviewing(false)
    hush()
    focusScanField()
  }

  return (
    <StationPage station="count">
      <ScanBar label={t('scan.search')} prompt={t('count.prompt')} verdict={verdict} />
      <DraftTable
        label={t('stations.count')}
        headings={[
          t('columns.product'),
          t('columns.expected'),
          t('columns.counted'),
          t('columns.difference'),
        ]}
        query={levels.query}
        empty={<Notice icon={<AuditOutlined />} title={t('count.idle')} hint={t('draft.kept')} />}
      >
        {rows.map(({ line, level, difference, mustRecount }) => (
          <tr key={level.id}>
            <td>
              <Item item={level} colors={level.colors}>
                {level.promised > 0 && <span>{t('promised', { units: level.promised })}</span>}
              </Item>
              {mustRecount && <p className={styles.problem}>{t('count.moved')}</p>}
            </td>
            <td>{line.expected}</td>
            <td>
              <CountInput
                label={`${t('columns.counted')}: ${level.title}`}
                value={line.counted}
                onChange={(counted) => setCounted(level, counted)}
              />
            </td>
            <td>
              {mustRecount ? (
                <Button onClick={() => drop([level.id])}>{t('count.again')}</Button>
              ) : (
                <Difference difference={difference} />
              )}
            </td>
            <td>
              <RemoveButton title={level.title} onRemove={() => drop([level.id])} />
            </td>
          </tr>
        ))}
      </DraftTable>
      <div className={station.bar}>
        <span className={`${station.grow} ${station.quiet}`}>{t('count.hint')}</span>
        <DiscardButton
          disabled={lines.length === 0}
          onDiscard={() => drop(lines.map(({ product }) => product))}
        />
        <FinishButton disabled={rows.length === 0 || isReviewing} onClick={() => setReviewing(true)}>
          {t('count.review')}
        </FinishButton>
      </div>
      {isReviewing && <CountReview rows={rows} onApplied={drop} onClose={() => setReviewing(false)} />}
      {choice}
    </StationPage>
  )
}
