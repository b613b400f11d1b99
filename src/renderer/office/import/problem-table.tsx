import { useTranslation } from 'react-i18next'
import type { ImportList, ImportProblem } from '@shared/contract/imports'
import styles from './import.module.css'
import { type LineSource, LineTable } from './line-table'

export function ProblemTable(props: LineSource & { list: Exclude<ImportList, 'changes'> }) {
  const { t } = useTranslation('import')
  return (
    <LineTable<ImportProblem>
      {...props}
      label={t(`lists.${props.list}`)}
      columns={[
        { heading: t('table.row'), width: 80, cell: ({ row }) => row },
        {
          heading: t('table.column'),
          width: 180,
          cell: ({ column }) => (
            <span className={styles.line}>
              <bdi>{column}</bdi>
            </span>
          ),
        },
        {
          heading: t('table.cause'),
          width: 400,
          grows: true,
          cell: ({ message }) => (
            <span className={styles.twoLines} title={message}>
              {message}
            </span>
          ),
        },
      ]}
    />
  )
}
