import { useMemo } from 'react'
import { useTranslation } from 'react-i18next'
import { formatShopTime } from '@shared/calendar'
import type { StaffMember } from '@shared/staff'
import type { StaffQuery } from '@renderer/api/staff'
import { useLanguage } from '@renderer/locales/use-language'
import type { GridColumn } from '../grid/columns'
import { CellText } from '../grid/grid-row'
import { useUser } from '../session/session'
import { Pill } from '../ui/pill'
import styles from './staff.module.css'

export function useStaffColumns(): GridColumn<StaffMember, StaffQuery>[] {
  const { t } = useTranslation(['staff', 'office'])
  const language = useLanguage()
  const ownId = useUser().id
  return useMemo(
    () => [
      {
        id: 'name',
        title: t('fields.name'),
        width: 180,
        grow: 2,
        sort: 'name',
        cell: ({ id, name }) => (
          <span className={styles.name}>
            <CellText>{name}</CellText>
            {id === ownId && <Pill tone="neutral">{t('you')}</Pill>}
          </span>
        ),
      },
      {
        id: 'email',
        title: t('fields.email'),
        width: 200,
        grow: 2,
        sort: 'email',
        cell: ({ email }) => email,
      },
      {
        id: 'role',
        title: t('fields.role'),
        width: 150,
        sort: 'role',
        cell: ({ role }) => t(`office:roles.${role}`),
      },
      {
        id: 'standing',
        title: t('standing.label'),
        width: 120,
        cell: ({ isActive }) => (
          <Pill tone={isActive ? 'success' : 'danger'}>
            {t(isActive ? 'standing.active' : 'standing.disabled')}
          </Pill>
        ),
      },
      {
        id: 'lastSeenAt',
        title: t('lastSeen'),
        width: 190,
        sort: 'lastSeenAt',
        cell: ({ lastSeenAt }) => (
          <CellText isQuiet>{lastSeenAt ? formatShopTime(lastSeenAt, language) : t('never')}</CellText>
        ),
      },
    ],
    [t, language, ownId],
  )
}
