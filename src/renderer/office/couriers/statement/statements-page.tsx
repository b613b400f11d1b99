import { FileExcelOutlined } from '@ant-design/icons'
import { useMemo } from 'react'
import { useTranslation } from 'react-i18next'
import { useNavigate } from 'react-router-dom'
import type { BatchQuery, Statement } from '@renderer/api/couriers'
import { api } from '../../api'
import type { GridColumn } from '../../grid/columns'
import { Grid } from '../../grid/grid'
import { Notice } from '../../ui/notice'
import { useBatchColumns, useBatchQuery } from '../batch-columns'
import { CourierFilter } from '../courier-choice'
import { CouriersFrame } from '../couriers-frame'
import { Dirhams } from '../dirhams'
import { parcelsWhere } from '../paths'

export function StatementsPage() {
  const { t } = useTranslation('couriers')
  const navigate = useNavigate()
  const common = useBatchColumns<Statement>()
  const columns = useMemo<GridColumn<Statement, BatchQuery>[]>(
    () => [
      ...common,
      { id: 'file', title: t('columns.file'), width: 200, grow: 2, cell: ({ fileName }) => fileName },
      { id: 'lines', title: t('columns.lines'), width: 70, align: 'end', cell: ({ lines }) => String(lines) },
      {
        id: 'collected',
        title: t('columns.collected'),
        width: 136,
        align: 'end',
        cell: ({ collected }) => <Dirhams amount={collected} />,
      },
      {
        id: 'fees',
        title: t('columns.fees'),
        width: 108,
        align: 'end',
        cell: ({ fees }) => <Dirhams amount={fees} />,
      },
      {
        id: 'net',
        title: t('columns.net'),
        width: 136,
        align: 'end',
        cell: ({ collected, fees }) => <Dirhams amount={collected - fees} />,
      },
    ],
    [t, common],
  )
  return (
    <CouriersFrame view="statements" filters={<CourierFilter />}>
      <Grid
        label={t('views.statements')}
        records="statements"
        list={api.couriers.statements}
        query={useBatchQuery(columns)}
        columns={columns}
        nameOf={({ fileName }) => fileName}
        empty={
          <Notice icon={<FileExcelOutlined />} title={t('empty.statements')} hint={t('statement.hint')} />
        }
        onOpen={({ id }) => void navigate(parcelsWhere({ statement: id }))}
      />
    </CouriersFrame>
  )
}
