import { hashKey, keepPreviousData, skipToken, useQuery } from '@tanstack/react-query'
import { useState } from 'react'
import type { BulkAction, RowFate } from '@shared/contract/bulk-actions'
import type { ProductQuery, Selection } from '@renderer/api/list-query'
import { changesPerPage } from '../activity/changes-table'
import { api } from '../api'
import { useSettled } from '../ui/use-settled'

const firstView = { show: 'changed' as RowFate, page: 1 }

/** What the server would make of the selection, asked for at a pause in typing. */
export function usePreview(selection: Selection<ProductQuery>, action: BulkAction | undefined) {
  const asked = hashKey([action])
  const isSettled = useSettled(asked) === asked
  const [chosen, setChosen] = useState({ asked, ...firstView })
  const { show, page } = chosen.asked === asked ? chosen : firstView

  const query = useQuery({
    // Outside the keys that are read again after a change: a preview must not move under its reader.
    queryKey: ['bulk-preview', selection, action, show, page],
    queryFn: action
      ? ({ signal }) => api.bulk.preview(selection, action, { show, page, limit: changesPerPage }, signal)
      : skipToken,
    enabled: isSettled,
    placeholderData: keepPreviousData,
    refetchOnWindowFocus: false,
    refetchOnReconnect: false,
    gcTime: 0,
  })

  return {
    query,
    show,
    page,
    isCurrent: query.isSuccess && !query.isPlaceholderData && !query.isFetching,
    turnTo: (view: Partial<typeof firstView>): void => setChosen({ asked, show, page: 1, ...view }),
  }
}

export type Preview = ReturnType<typeof usePreview>
