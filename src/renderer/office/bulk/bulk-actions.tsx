import { DownOutlined } from '@ant-design/icons'
import { Button } from 'antd'
import { lazy, Suspense, useState } from 'react'
import { useTranslation } from 'react-i18next'
import { can } from '@shared/roles'
import type { ProductQuery } from '@renderer/api/list-query'
import type { SelectedRows } from '../grid/grid'
import { useUser } from '../session/session'
import { ButtonMenu } from '../ui/button-menu'
import type { ActionName } from './action-draft'

const BulkDialog = lazy(() => import('./bulk-dialog'))

const menus = [
  { label: 'menus.prices', names: ['price', 'start-sale', 'end-sale'] },
  { label: 'menus.set', names: ['category', 'brand', 'status'] },
] as const

/** The buttons for selected products. Each opens a preview. */
export function BulkActions({ selection, clear }: SelectedRows<ProductQuery>) {
  const { t } = useTranslation(['bulk', 'office'])
  const mayManage = can(useUser().role, 'manageCatalog')
  const [opened, setOpened] = useState<ActionName>()

  return (
    <>
      {mayManage &&
        menus.map(({ label, names }) => {
          const items = names.map((name) => ({
            key: name,
            label: t(`titles.${name}`),
            onClick: () => setOpened(name),
          }))
          return (
            <ButtonMenu key={label} menu={{ items }} placement="top">
              <Button icon={<DownOutlined aria-hidden />} iconPlacement="end">
                {t(label)}
              </Button>
            </ButtonMenu>
          )
        })}
      <Button onClick={() => setOpened('stock')}>{t('titles.stock')}</Button>
      {mayManage && (
        <Button danger onClick={() => setOpened('delete')}>
          {t('office:grid.delete')}
        </Button>
      )}
      <Suspense>
        {opened && (
          <BulkDialog
            name={opened}
            selection={selection}
            onDone={clear}
            onClose={() => setOpened(undefined)}
          />
        )}
      </Suspense>
    </>
  )
}
