import { DeleteOutlined, EditOutlined, EyeOutlined } from '@ant-design/icons'
import { Button } from 'antd'
import { useTranslation } from 'react-i18next'
import type { Product } from '@shared/models'
import { can } from '@shared/roles'
import type { ProductQuery } from '@renderer/api/list-query'
import { host } from '@renderer/host/office-host'
import { api, supports } from '../api'
import { BulkActions } from '../bulk/bulk-actions'
import { useChange } from '../data/use-change'
import type { RowAction } from '../grid/columns'
import type { SelectedRows } from '../grid/grid'
import { useUser } from '../session/session'
import { useAskIfFinal } from '../ui/use-ask-if-final'
import { useGoTo } from '../ui/use-go-to'

/** What can be done to one product, from its row or its card. */
export function useProductActions() {
  const { t } = useTranslation(['products', 'office'])
  const { role } = useUser()
  const goTo = useGoTo()
  const askIfFinal = useAskIfFinal()
  const remove = useChange(
    (product: Product) => api.products.remove(product.id),
    (_, { title }) => t('deletedOne', { title }),
  )

  const edit = (product: Product): void => goTo(`/admin/editproduct/${product.id}`)

  function actionsFor(product: Product): RowAction[] {
    const actions: RowAction[] = []
    // The preview is the storefront itself, which shows active products only.
    if (product.status === 'active') {
      const run = () => host.openPreview(`/products/${product.id}`)
      actions.push({ label: t('preview'), icon: <EyeOutlined />, shortcut: 'p', run })
    }
    actions.push({ label: t('office:grid.edit'), icon: <EditOutlined />, run: () => edit(product) })
    if (can(role, 'manageCatalog')) {
      const run = () => askIfFinal(t('office:grid.delete'), product.title, () => remove.mutate(product))
      actions.push({
        label: t('office:grid.delete'),
        icon: <DeleteOutlined />,
        shortcut: 'Delete',
        isDanger: true,
        run,
      })
    }
    return actions
  }

  return { edit, actionsFor }
}

/** All that a server without bulk actions can do to a selection. */
function DeleteSelected({ selection, count, clear }: SelectedRows<ProductQuery>) {
  const { t } = useTranslation(['products', 'office'])
  const askIfFinal = useAskIfFinal()
  const remove = useChange(
    () => api.products.removeSelection(selection),
    ({ changed }) => t('deleted', { count: changed }),
  )
  const run = () => remove.mutate(undefined, { onSuccess: clear })
  return (
    <Button danger loading={remove.isPending} onClick={() => askIfFinal(t('office:grid.delete'), count, run)}>
      {t('office:grid.delete')}
    </Button>
  )
}

export function ProductBulkActions(selected: SelectedRows<ProductQuery>) {
  return supports('bulk-actions') ? <BulkActions {...selected} /> : <DeleteSelected {...selected} />
}
