import { Alert, Tabs } from 'antd'
import { type KeyboardEvent, useState } from 'react'
import { useTranslation } from 'react-i18next'
import type { StatementReading, StatementRun } from '@shared/contract/statements'
import { type StatementField, statementFields } from '@shared/parcels'
import importStyles from '../../import/import.module.css'
import { useFocusOnTab } from '../../import/use-focus-on-tab'
import { ColumnMapping } from '../../sheets/column-mapping'
import { FinishButton } from '../../ui/finish-button'
import { shortcutOf } from '../../ui/use-shortcut'
import styles from '../couriers.module.css'
import { Dirhams } from '../dirhams'
import { Sums } from '../sums'
import { isLeftOut, StatementLines } from './statement-lines'
import { StatusWords } from './status-words'

type Tab = 'lines' | 'columns' | 'words'

interface ReviewProps {
  run: StatementRun
  reading: StatementReading
  isBusy: boolean
  onChange: (changes: StatementReading) => void
  onImport: () => void
}

function firstTab({ isUsable, words }: StatementRun['file']): Tab {
  if (!isUsable) return 'columns'
  return words.some(({ meaning }) => !meaning) ? 'words' : 'lines'
}

/** The dry run, and all that can be changed before the real one. */
export function StatementReview({ run, reading, isBusy, onChange, onImport }: ReviewProps) {
  const { t } = useTranslation('couriers')
  const { file, lines, recorded, collected, fees } = run
  const [chosen, setChosen] = useState(() => firstTab(file))
  const tabs: Tab[] = file.words.length > 0 ? ['lines', 'columns', 'words'] : ['lines', 'columns']
  const tab = tabs.includes(chosen) ? chosen : 'lines'
  const leftOut = lines.filter(isLeftOut).length
  useFocusOnTab()

  // Tabs and lists take any Enter for their own, so it is caught on its way to them.
  function onKeyDownCapture(event: KeyboardEvent): void {
    if (shortcutOf(event) !== 'mod+Enter') return
    event.preventDefault()
    event.stopPropagation()
    if (recorded > 0 && !isBusy) onImport()
  }

  const panels = {
    lines: <StatementLines lines={lines} />,
    columns: (
      <ColumnMapping<StatementField>
        columns={file.columns}
        fields={statementFields.map((value) => ({ value, label: t(`fields.${value}`) }))}
        onChange={(changes) => onChange({ mapping: { ...reading.mapping, ...changes } })}
      />
    ),
    words: (
      <StatusWords
        words={file.words}
        onChange={(word, meaning) => onChange({ words: { ...reading.words, [word]: meaning } })}
      />
    ),
  }
  const warnings = file.isUsable ? file.warnings : [t('statement.unusable')]

  return (
    <div className={`${importStyles.fill} ${styles.review}`} onKeyDownCapture={onKeyDownCapture}>
      {warnings.length > 0 && <Alert banner type="warning" title={warnings.join(' ')} />}
      <Tabs
        className={importStyles.tabs}
        classNames={{ header: importStyles.tabBar, body: importStyles.fill, content: importStyles.fill }}
        activeKey={tab}
        destroyOnHidden
        onChange={(key) => setChosen(key as Tab)}
        items={tabs.map((name) => ({
          key: name,
          label: t(`statement.tabs.${name}`),
          children: panels[name],
        }))}
      />
      <div className={styles.bar}>
        <div role="status" aria-busy={isBusy}>
          <Sums
            sums={[
              [t('statement.recorded'), recorded],
              leftOut > 0 && [
                t('statement.leftOut'),
                <span key="left" className={styles.problem}>
                  {leftOut}
                </span>,
              ],
              [t('columns.collected'), <Dirhams key="collected" amount={collected} />],
              [t('columns.fees'), <Dirhams key="fees" amount={fees} />],
              [t('statement.net'), <Dirhams key="net" amount={collected - fees} />],
            ]}
          />
        </div>
        {recorded === 0 && <span className={styles.quiet}>{t('statement.nothingNew')}</span>}
        <FinishButton disabled={recorded === 0} loading={isBusy} onClick={onImport}>
          {t('statement.run')}
        </FinishButton>
      </div>
    </div>
  )
}
