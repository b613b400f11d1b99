import { QuestionOutlined } from '@ant-design/icons'
import { useQuery } from '@tanstack/react-query'
import { Flex } from 'antd'
import { useTranslation } from 'react-i18next'
import { Link, useParams } from 'react-router-dom'
import { referenceOf } from '@shared/invoices'
import { api } from '../api'
import { keys } from '../data/query-keys'
import { PrintButton } from '../papers/print-button'
import { InvoiceSheet } from '../papers/sheets/invoice-sheet'
import sheets from '../papers/sheets/sheets.module.css'
import { useLetterhead } from '../papers/use-letterhead'
import { ListDrawer } from '../ui/list-drawer'
import { LoadFailed, Loading, Notice } from '../ui/notice'

export function InvoiceDrawer() {
  const { t } = useTranslation('papers')
  const { id = '' } = useParams()
  const logo = useLetterhead()?.logo ?? null
  const { data, error, refetch } = useQuery({
    queryKey: keys.one('invoices', id),
    queryFn: () => api.papers.selectedInvoices({ ids: [id] }),
  })
  const invoice = data?.[0]

  function content() {
    if (invoice) {
      return (
        <div className={sheets.onScreen}>
          <InvoiceSheet invoice={invoice} logo={logo} />
        </div>
      )
    }
    if (data) return <Notice role="alert" icon={<QuestionOutlined />} title={t('accounts.notFound')} />
    return error ? <LoadFailed error={error} onRetry={refetch} /> : <Loading />
  }

  return (
    <ListDrawer
      listPath="/admin/accounts"
      width={800}
      title={invoice ? `${t(`kinds.${invoice.kind}`)} ${referenceOf(invoice)}` : t('invoices')}
      footer={
        invoice && (
          <Flex flex={1} align="center" justify="space-between">
            <Link to={`/admin/orders/${invoice.orderId}`}>{t('accounts.openOrder')}</Link>
            <PrintButton type="primary" shortcut="dialog" job={{ paper: 'invoice', invoices: [invoice] }}>
              {t('print')}
            </PrintButton>
          </Flex>
        )
      }
    >
      {content()}
    </ListDrawer>
  )
}
