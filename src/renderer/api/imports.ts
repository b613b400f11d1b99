import type { ImportList, ImportOptions, ImportRun, ImportState } from '@shared/contract/imports'
import { progressEveryMs } from '@shared/dry-runs'
import type { ApiRequest, Upload } from '@shared/transport'
import type { OfficeHost, RequestOptions } from '@renderer/host/host'
import { call, pathOf, unwrap } from './client'

/** An import works in the background: `check` and `run` start it, and `read` follows it. */
export function importsApi(host: OfficeHost) {
  async function ask<Data = ImportState>(request: ApiRequest, options?: RequestOptions): Promise<Data> {
    return (await call<{ data: Data }>(host, 'product', request, options)).body.data
  }
  const at = (id: string, rest = ''): string => pathOf('/imports', id) + rest

  return {
    upload: (file: Upload, options?: RequestOptions) =>
      ask({ method: 'POST', path: '/imports', form: [['file', file]] }, options),
    check: (id: string, json: ImportOptions) => ask({ method: 'POST', path: at(id, '/check'), json }),
    run: (id: string, json: ImportRun) => ask({ method: 'POST', path: at(id, '/run'), json }),
    cancel: (id: string) => ask({ method: 'POST', path: at(id, '/cancel') }),
    read: (id: string, signal?: AbortSignal) =>
      ask({ method: 'GET', path: at(id, `?wait=${progressEveryMs}`) }, { signal }),
    lines: <Line>(id: string, list: ImportList, page: number, signal?: AbortSignal) =>
      ask<Line[]>({ method: 'GET', path: at(id, `/${list}/${page}`) }, { signal }),
    async downloadBadRows(id: string, fileName: string): Promise<void> {
      unwrap(await host.download(at(id, '/bad-rows'), fileName), 'product')
    },
    async forget(id: string): Promise<void> {
      await call(host, 'product', { method: 'DELETE', path: at(id) })
    },
  }
}
