import { z } from 'zod'
import { createdOf, idParams, nothing, orNumericText } from '@shared/contract/common'
import {
  importedChange,
  importLists,
  importOptions,
  importProblem,
  importRun,
  importState,
} from '@shared/contract/imports'
import { linesPerPage } from '@shared/dry-runs'
import { limits } from '@shared/limits'
import type { Api, Call } from '../platform/http/api'
import { readUpload } from '../platform/http/bodies'
import { prepareJob } from '../platform/threads/run-job'
import { xlsxContentType } from '../sheets/sheet'
import type { ImportHandlers, SharedImports } from './shared-imports'

const access = 'manageCatalog'
const waitMsMax = 2000
const params = idParams('Import')
const answer = createdOf(importState)
const pageParams = params.extend({ list: z.enum(importLists), page: orNumericText(z.int().min(1)) })

export function importRoutes(api: Api, imports: SharedImports): void {
  const importOf = (call: Call<typeof access, { id: string }>): Promise<ImportHandlers> =>
    imports.find(call.caller, call.params.id)

  api.route(
    'POST /imports',
    {
      summary: 'Upload a product file',
      description: 'A multipart form with the field `file`. It is kept for an hour after its last use.',
      access,
      isUpload: true,
      status: 201,
      answer,
    },
    async ({ caller, request }) => {
      prepareJob('importProducts')
      return { data: await imports.add(caller, await readUpload(request, limits.sheet.bytesMax)) }
    },
  )

  api.route(
    'POST /imports/:id/check',
    {
      summary: 'Start a dry run',
      description: 'Read the import until it has no `progress`.',
      access,
      params,
      body: importOptions,
      answer,
    },
    async (call) => {
      const job = await importOf(call)
      return { data: await job.check({ language: call.language, ...call.body }) }
    },
  )

  api.route(
    'POST /imports/:id/run',
    {
      summary: 'Start to carry a dry run out',
      description: 'Read the import until it has no `progress`. Asking again changes nothing.',
      access,
      params,
      body: importRun,
      answer,
    },
    async (call) => {
      const job = await importOf(call)
      return { data: await job.run(call.body, call.caller) }
    },
  )

  api.route(
    'POST /imports/:id/cancel',
    { summary: 'Stop what an import is doing, and wait until it has', access, params, answer },
    async (call) => {
      const job = await importOf(call)
      return { data: await job.cancel() }
    },
  )

  api.route(
    'GET /imports/:id',
    {
      summary: 'Read an import',
      description:
        'While it has `progress`, the answer is held until that ends, for at most `wait` milliseconds.',
      access,
      params,
      query: z.object({ wait: orNumericText(z.int().min(0).max(waitMsMax)).optional() }),
      answer,
    },
    async (call) => {
      const job = await importOf(call)
      return { data: await job.state(call.query.wait ?? 0) }
    },
  )

  api.route(
    'GET /imports/:id/:list/:page',
    {
      summary: `Read ${linesPerPage} of an import's changes or problems`,
      access,
      params: pageParams,
      answer: createdOf(z.array(z.union([importedChange, importProblem]))),
    },
    async (call) => {
      const job = await importOf(call)
      return { data: await job.lines(call.params.list, call.params.page) }
    },
  )

  api.route(
    'GET /imports/:id/bad-rows',
    {
      summary: 'Download the rows that have errors, with their reasons',
      access,
      params,
      answer: z.unknown().describe('An xlsx workbook.'),
    },
    async (call) => {
      const job = await importOf(call)
      const { badRows, language } = await job.badRows()
      const { writeBadRows } = await import('./bad-rows')
      void call.reply
        .type(xlsxContentType)
        .header('content-disposition', 'attachment; filename="bad-rows.xlsx"')
      return writeBadRows(badRows, language)
    },
  )

  api.route(
    'DELETE /imports/:id',
    { summary: 'Stop an import and forget its file', access, params, status: 204, answer: nothing },
    async (call) => {
      const job = await importOf(call)
      await job.forget()
    },
  )
}
