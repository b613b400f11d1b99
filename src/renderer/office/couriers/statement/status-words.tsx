import { Select } from 'antd'
import { useTranslation } from 'react-i18next'
import type { StatementRun } from '@shared/contract/statements'
import { type Meaning, meanings } from '@shared/parcels'
import styles from '../couriers.module.css'

interface StatusWordsProps {
  words: StatementRun['file']['words']
  onChange: (word: string, meaning: Meaning) => void
}

export function StatusWords({ words, onChange }: StatusWordsProps) {
  const { t } = useTranslation('couriers')
  return (
    <div className={styles.scroller}>
      <table className={styles.table} aria-label={t('statement.tabs.words')}>
        <thead>
          <tr>
            <th>{t('fields.status')}</th>
            <th>{t('statement.means')}</th>
            <th data-number>{t('columns.lines')}</th>
          </tr>
        </thead>
        <tbody>
          {words.map(({ word, meaning, lines }) => (
            <tr key={word}>
              <th scope="row">
                <bdi>{word || t('statement.noWord')}</bdi>
              </th>
              <td>
                <Select<Meaning>
                  className={styles.meaning}
                  aria-label={t('statement.meaningOf', { word })}
                  status={meaning ? undefined : 'error'}
                  placeholder={t('statement.choose')}
                  value={meaning}
                  options={meanings.map((value) => ({ value, label: t(`meanings.${value}`) }))}
                  onChange={(chosen) => onChange(word, chosen)}
                />
              </td>
              <td data-number>{lines}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <p className={styles.footnote}>{t('statement.remembered')}</p>
    </div>
  )
}
