import { InboxOutlined } from '@ant-design/icons'
import { useMemo } from 'react'
import { useTranslation } from 'react-i18next'
import { Outlet } from 'react-router-dom'
import type { BatchQuery, HandOver } from '@renderer/api/couriers'
import { api } from '../../api'
import type { GridColumn } from '../../grid/columns'
import { Grid } from '../../grid/grid'
import { Notice } from '../../ui/notice'
import { useGoTo } from '../../ui/use-go-to'
import { useBatchColumns, useBatchQuery } from '../batch-columns'
import { CourierFilter } from '../courier-choice'
import { CouriersFrame } from '../couriers-frame'
import { Dirhams } from '../dirhams'
import { paths } from '../paths'

export function HandOversPage() {
  const { t } = useTranslation('couriers')
  const goTo = useGoTo()
  const common = useBatchColumns<HandOver>()
  const columns = useMemo<GridColumn<HandOver, BatchQuery>[]>(
    () => [
      ...common,
      {
        id: 'parcels',
        title: t('views.parcels'),
        width: 100,
        align: 'end',
        cell: ({ parcels }) => String(parcels),
      },
      {
        id: 'due',
        title: t('columns.due'),
        width: 160,
        align: 'end',
        cell: ({ due }) => <Dirhams amount={due} />,
      },
    ],
    [t, common],
  )
  return (
    <CouriersFrame view="handOvers" filters={<CourierFilter />}>
      <Grid
        label={t('views.handOvers')}
        records="handOvers"
        list={api.couriers.handOvers}
        query={useBatchQuery(columns)}
        columns={columns}
        nameOf={({ courier }) => courier.name}
        empty={<Notice icon={<InboxOutlined />} title={t('empty.parcels')} hint={t('empty.parcelsHint')} />}
        onOpen={({ id }) => goTo(paths.handOver(id))}
      />
      <Outlet />
    </CouriersFrame>
  )
}
