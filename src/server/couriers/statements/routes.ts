import { createdOf, idParams } from '@shared/contract/common'
import { statement } from '@shared/contract/couriers'
import { statementQuery, statementReading, statementRun } from '@shared/contract/statements'
import { limits } from '@shared/limits'
import { commit } from '../../activity/commit'
import type { Api, Call } from '../../platform/http/api'
import { readUpload } from '../../platform/http/bodies'
import { badParameter } from '../../platform/lists/filters'
import { listRoute } from '../../platform/lists/route'
import { parseOrRefuse } from '../../platform/validation'
import { statementList, writeStatements } from '../lists'
import type { Upload } from './import-statement'

// A statement shows the courier's fees, which are costs.
const access = 'settlePayments'

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text)
  } catch {
    throw badParameter('reading', undefined, 'reading must be JSON')
  }
}

/** The file comes with each call, so nothing waits on the server between the dry run and the real one. */
async function uploadOf({
  request,
  params,
  query,
  language,
}: Call<typeof access, { id: string }, unknown, { reading?: string }>): Promise<Upload> {
  const file = await readUpload(request, limits.statement.bytesMax)
  const reading = parseOrRefuse(statementReading, parseJson(query.reading ?? '{}'), 'query')
  return { ...file, courierId: params.id, reading, language: reading.language ?? language }
}

export function statementRoutes(api: Api): void {
  listRoute(api, '/statements', {
    summary: 'List imported statements',
    access,
    list: statementList,
    item: statement,
    write: writeStatements,
  })

  const route = {
    description: 'A multipart form with the field `file`.',
    access,
    params: idParams('Courier'),
    query: statementQuery,
    isUpload: true,
    answer: createdOf(statementRun),
  } as const

  api.route(
    'POST /couriers/:id/statements/check',
    { ...route, summary: "Say what a courier's statement would record" },
    async (call) => {
      const db = call.shop.database.read
      const upload = await uploadOf(call)
      const { checkStatement, openStatement } = await import('./import-statement')
      return { data: await checkStatement(db, upload, await openStatement(db, upload)) }
    },
  )

  api.route(
    'POST /couriers/:id/statements',
    { ...route, summary: "Import a courier's statement" },
    async (call) => {
      const upload = await uploadOf(call)
      const { openStatement, recordStatement } = await import('./import-statement')
      const file = await openStatement(call.shop.database.read, upload)
      const { plan } = call.query
      return commit(call, { action: 'order.statement', note: upload.fileName }, async (change) => ({
        data: await recordStatement(change, upload, file, plan),
      }))
    },
  )
}
