import type { WireActivity } from '@shared/contract/activity'
import type { WireList } from '@shared/contract/common'
import type { Activity, Named, Page, RecordChange } from '@shared/models'
import type { Host } from '@renderer/host/host'
import { call, pathOf, reader } from './client'
import type { Saved } from './editor'
import type { ActivityQuery, ListQuery } from './list-query'
import { readActivity, readPage, readRecordChange, writeQuery } from './wire'

const activity = { entity: 'shop', path: '/activity', read: readActivity } as const

export function activityCalls(host: Host) {
  return {
    ...reader<ActivityQuery, WireActivity, Activity>(host, activity),

    async changes(
      id: string,
      paging: Pick<ListQuery, 'page' | 'limit'>,
      signal?: AbortSignal,
    ): Promise<Page<RecordChange>> {
      const path = `${pathOf(activity.path, id)}/changes?${writeQuery('shop', paging)}`
      const { body } = await call<WireList<RecordChange>>(host, 'shop', { method: 'GET', path }, { signal })
      return readPage(body, readRecordChange)
    },

    async staff(signal?: AbortSignal): Promise<Named[]> {
      const request = { method: 'GET', path: `${activity.path}/staff` } as const
      const { body } = await call<{ data: { _id: string; name: string }[] }>(host, 'staff', request, {
        signal,
      })
      return body.data.map(({ _id, name }) => ({ id: _id, name }))
    },

    /** Undoing an undo is a redo. */
    async undo(id: string, { skipConflicts = false } = {}): Promise<Saved> {
      const path = `${pathOf(activity.path, id)}/undo`
      const { activityId } = await call(host, 'shop', { method: 'POST', path, json: { skipConflicts } })
      return { activityId }
    },
  }
}
