import type { BackupPlanEdit, BackupsOverview } from '@shared/contract/backups'
import type { ApiRequest } from '@shared/transport'
import type { DownloadOptions, OfficeHost } from '@renderer/host/host'
import { call, pathOf, unwrap } from './client'

export function backupCalls(host: OfficeHost) {
  async function overviewAfter(request: ApiRequest, signal?: AbortSignal): Promise<BackupsOverview> {
    return (await call<{ data: BackupsOverview }>(host, 'shop', request, { signal })).body.data
  }

  return {
    read: (signal?: AbortSignal) => overviewAfter({ method: 'GET', path: '/backups' }, signal),
    start: () => overviewAfter({ method: 'POST', path: '/backups' }),
    cancel: () => overviewAfter({ method: 'DELETE', path: '/backups/running' }),
    plan: (json: BackupPlanEdit) => overviewAfter({ method: 'PUT', path: '/backups/plan', json }),
    async download(name: string, options?: DownloadOptions): Promise<void> {
      unwrap(await host.download(pathOf('/backups/files', name), name, options), 'shop')
    },
  }
}
