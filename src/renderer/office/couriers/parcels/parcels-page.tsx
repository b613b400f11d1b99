import { InboxOutlined } from '@ant-design/icons'
import { Button } from 'antd'
import { useTranslation } from 'react-i18next'
import { Outlet, useSearchParams } from 'react-router-dom'
import { shopDay } from '@shared/calendar'
import type { CashAction } from '@shared/contract/couriers'
import { ageBands, owedBetween, parcelStates } from '@shared/parcels'
import { can } from '@shared/roles'
import type { ParcelQuery } from '@renderer/api/couriers'
import { api } from '../../api'
import { useChange } from '../../data/use-change'
import { ChoiceFilter, ClearFilters, readId } from '../../grid/filters'
import { Grid, type SelectedRows } from '../../grid/grid'
import { readChoices, useListQuery } from '../../grid/list-address'
import { SearchBox } from '../../grid/search-box'
import { useUser } from '../../session/session'
import { Notice } from '../../ui/notice'
import { Pill } from '../../ui/pill'
import { useGoTo } from '../../ui/use-go-to'
import { CourierFilter } from '../courier-choice'
import { CouriersFrame } from '../couriers-frame'
import { paths } from '../paths'
import { ageOf, readAge, useAgeWords } from './ages'
import { useParcelColumns } from './parcel-columns'

function readFilters(parameters: URLSearchParams): ParcelQuery['filters'] {
  const age = readAge(parameters.get('owed'))
  return {
    courierId: readId(parameters.get('courier')),
    statement: readId(parameters.get('statement')),
    state: readChoices(parameters.get('state'), parcelStates),
    owedSince: age && owedBetween(shopDay(new Date()), age.least, age.until),
  }
}

function SettleButtons({ selection, clear }: SelectedRows<ParcelQuery>) {
  const { t } = useTranslation('couriers')
  const settle = useChange(
    (action: CashAction) => api.couriers.settle(selection, action),
    ({ changed }) => t('cash.settled', { total: changed }),
  )
  return (['received', 'written-off'] as const).map((action) => (
    <Button
      key={action}
      disabled={settle.isPending}
      onClick={() => settle.mutate(action, { onSuccess: clear })}
    >
      {t(`cash.${action}`)}
    </Button>
  ))
}

export function ParcelsPage() {
  const { t } = useTranslation('couriers')
  const goTo = useGoTo()
  const [parameters] = useSearchParams()
  const maySettle = can(useUser().role, 'settlePayments')
  const ageWords = useAgeWords()
  const columns = useParcelColumns()
  const filters = readFilters(parameters)
  const query = useListQuery<ParcelQuery>(columns, {
    filters,
    defaultSort: filters?.owedSince ? 'owedSince' : '-createdAt',
  })
  // A link to what is overdue brings an age of its own.
  const linked = filters?.owedSince ? parameters.getAll('owed') : []
  const ages = new Set(['any', ...ageBands.map((_, band) => ageOf(band)), ...linked])

  return (
    <CouriersFrame
      view="parcels"
      filters={
        <>
          <SearchBox placeholder={t('search')} />
          <CourierFilter />
          <ChoiceFilter
            name="state"
            label={t('columns.state')}
            allowsSeveral
            choices={parcelStates.map((value) => ({ value, label: t(`states.${value}`) }))}
          />
          <ChoiceFilter
            name="owed"
            label={t('columns.owed')}
            choices={[...ages].map((value) => ({ value, label: ageWords(value) }))}
          />
          {filters?.statement && <Pill tone="info">{t('statement.only')}</Pill>}
          <ClearFilters query={query} />
        </>
      }
    >
      <Grid
        label={t('views.parcels')}
        records="parcels"
        list={api.couriers.parcels}
        query={query}
        columns={columns}
        nameOf={({ trackingNumber }) => trackingNumber}
        empty={<Notice icon={<InboxOutlined />} title={t('empty.parcels')} hint={t('empty.parcelsHint')} />}
        onOpen={({ order }) => goTo(paths.parcelOrder(order._id))}
        bulkActions={maySettle ? (selected) => <SettleButtons {...selected} /> : undefined}
      />
      <Outlet />
    </CouriersFrame>
  )
}
