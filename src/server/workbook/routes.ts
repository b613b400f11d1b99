import { z } from 'zod'
import { workbookQuery } from '@shared/contract/invoices'
import { checkStillLetIn } from '../accounts/standing'
import type { Api } from '../platform/http/api'
import { runJob } from '../platform/threads/run-job'
import { xlsxContentType } from '../sheets/sheet'

export function workbookRoutes(api: Api): void {
  api.route(
    'GET /invoices/workbook',
    {
      summary: "Download a month's workbook for the accountant",
      access: 'keepAccounts',
      query: workbookQuery,
      answer: z.instanceof(Uint8Array).meta({ type: 'string', format: 'binary' }),
    },
    async ({ shop, query, language, request, reply }) => {
      const { month, lang = language } = query
      const bytes = await runJob(shop, 'writeWorkbook', { month, language: lang })
      await checkStillLetIn(shop.database.read, request)
      void reply.headers({
        'content-type': xlsxContentType,
        'content-disposition': `attachment; filename="accounts-${month}.xlsx"`,
      })
      return Buffer.from(bytes)
    },
  )
}
