import { queryOptions, useMutation } from '@tanstack/react-query'
import type { BackupsOverview } from '@shared/contract/backups'
import { api } from '../api'
import { queryClient } from '../data/query-client'

const refreshMs = { running: 500, idle: 60_000 }

/** Not under `keys.shop`: each reading lists a folder, which no order or edit changes. */
export const backupsQuery = queryOptions({
  queryKey: ['backups'],
  queryFn: ({ signal }) => api.backups.read(signal),
  refetchInterval: ({ state }) =>
    typeof state.data?.progress === 'number' ? refreshMs.running : refreshMs.idle,
})

/** A call that answers with how the backups now stand. */
export function useBackupsCall<Input = void>(send: (input: Input) => Promise<BackupsOverview>) {
  return useMutation({
    mutationFn: (input: Input) => send(input),
    async onSuccess(overview) {
      await queryClient.cancelQueries(backupsQuery)
      queryClient.setQueryData(backupsQuery.queryKey, overview)
    },
  })
}
