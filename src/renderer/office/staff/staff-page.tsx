import { IdcardOutlined, PlusOutlined } from '@ant-design/icons'
import { Button } from 'antd'
import { useTranslation } from 'react-i18next'
import { Outlet, useSearchParams } from 'react-router-dom'
import { staffRoles } from '@shared/roles'
import type { StaffQuery } from '@renderer/api/staff'
import { api } from '../api'
import { ChoiceFilter, ClearFilters } from '../grid/filters'
import { Grid } from '../grid/grid'
import { readChoices, useListQuery } from '../grid/list-address'
import { SearchBox } from '../grid/search-box'
import { Notice } from '../ui/notice'
import { Page } from '../ui/page'
import { useGoTo } from '../ui/use-go-to'
import { staffPath } from './paths'
import { useStaffColumns } from './staff-columns'

const standings = ['active', 'disabled'] as const

export function StaffPage() {
  const { t } = useTranslation(['staff', 'office'])
  const goTo = useGoTo()
  const [parameters] = useSearchParams()
  const columns = useStaffColumns()
  const [standing] = readChoices(parameters.get('standing'), standings)
  const query = useListQuery<StaffQuery>(columns, {
    filters: {
      role: readChoices(parameters.get('role'), staffRoles),
      isActive: standing && standing === 'active',
    },
    defaultSort: 'name',
  })

  return (
    <Page
      title={t('office:menu.staff')}
      actions={
        <Button type="primary" icon={<PlusOutlined aria-hidden />} onClick={() => goTo(`${staffPath}/new`)}>
          {t('office:add.staff')}
        </Button>
      }
      toolbar={
        <>
          <SearchBox placeholder={t('search')} />
          <ChoiceFilter
            name="role"
            label={t('fields.role')}
            choices={staffRoles.map((value) => ({ value, label: t(`office:roles.${value}`) }))}
            allowsSeveral
          />
          <ChoiceFilter
            name="standing"
            label={t('standing.label')}
            choices={standings.map((value) => ({ value, label: t(`standing.${value}`) }))}
          />
          <ClearFilters query={query} />
        </>
      }
    >
      <Grid
        label={t('office:menu.staff')}
        records="staff"
        list={api.staff.list}
        query={query}
        columns={columns}
        nameOf={({ name }) => name}
        empty={<Notice icon={<IdcardOutlined />} title={t('empty')} />}
        onOpen={({ id }) => goTo(`${staffPath}/${id}`)}
      />
      <Outlet />
    </Page>
  )
}
