import { z } from 'zod'
import { createdOf, idParams, nothing, orNumericText } from '@shared/contract/common'
import {
  type ImportedChange,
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
import { Refusal } from '../platform/refusal'
import type { ImportSession } from './session'
import type { ImportSessions } from './sessions'

const access = 'manageCatalog'
const params = idParams('Import')
const answer = createdOf(importState)
const pageParams = params.extend({ list: z.enum(importLists), page: orNumericText(z.int().min(1)) })

function linesOf({ result, pictureFailures }: ImportSession, { list, page }: z.infer<typeof pageParams>) {
  if (list === 'changes') return JSON.parse(result?.changePages[page - 1] ?? '[]') as ImportedChange[]
  const problems = list === 'pictureFailures' ? pictureFailures : (result?.[list] ?? [])
  return problems.slice((page - 1) * linesPerPage, page * linesPerPage)
}

export function importRoutes(api: Api, sessions: ImportSessions): void {
  const sessionOf = (call: Call<typeof access, { id: string }>): ImportSession =>
    sessions.get(call.caller, call.params.id)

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
    async ({ caller, request }) => ({
      data: sessions.add(caller, await readUpload(request, limits.sheet.bytesMax)).state,
    }),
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
      const session = sessionOf(call)
      session.check({ language: call.language, ...call.body })
      return { data: session.state }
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
      const session = sessionOf(call)
      session.run(call.body, call.caller)
      return { data: session.state }
    },
  )

  api.route(
    'POST /imports/:id/cancel',
    { summary: 'Stop what an import is doing, and wait until it has', access, params, answer },
    async (call) => {
      const session = sessionOf(call)
      await session.cancel()
      return { data: session.state }
    },
  )

  api.route('GET /imports/:id', { summary: 'Read an import', access, params, answer }, async (call) => ({
    data: sessionOf(call).state,
  }))

  api.route(
    'GET /imports/:id/:list/:page',
    {
      summary: `Read ${linesPerPage} of an import's changes or problems`,
      access,
      params: pageParams,
      answer: createdOf(z.array(z.union([importedChange, importProblem]))),
    },
    async (call) => ({ data: linesOf(sessionOf(call), call.params) }),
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
      const { result, state } = sessionOf(call)
      if (!result) throw new Refusal('conflict', 'This import has no dry run yet')
      const { writeBadRows } = await import('./bad-rows')
      void call.reply
        .type('application/vnd.openxmlformats-officedocument.spreadsheetml.sheet')
        .header('content-disposition', 'attachment; filename="bad-rows.xlsx"')
      return writeBadRows(result.badRows, state.options.language ?? 'en')
    },
  )

  api.route(
    'DELETE /imports/:id',
    { summary: 'Stop an import and forget its file', access, params, status: 204, answer: nothing },
    async (call) => {
      const session = sessionOf(call)
      await session.cancel()
      sessions.forget(session)
    },
  )
}
