import { keepPreviousData, useQuery } from '@tanstack/react-query'
import { useState } from 'react'
import type { StockLevel } from '@shared/contract/warehouse'
import { api } from '../api'
import { keys } from '../data/query-keys'

/** A draft's lines, each with its product as it stands now. A product that has been deleted drops out. */
export function useLevels<Line extends { product: string }>(lines: Line[]) {
  const [scanned, setScanned] = useState<StockLevel[]>([])
  const ids = lines.map(({ product }) => product).toSorted()
  const query = useQuery({
    queryKey: [...keys.shop, 'products', 'levels', ids],
    queryFn: ({ signal }) => api.warehouse.levels(ids, signal),
    placeholderData: keepPreviousData,
    staleTime: 0,
  })
  const isCurrent = query.isSuccess && !query.isPlaceholderData
  const known = [...(isCurrent ? [] : scanned), ...(query.data ?? [])]
  const levels = new Map(known.map((level) => [level.id, level]))
  return {
    query,
    rows: lines.flatMap((line) => {
      const level = levels.get(line.product)
      return level ? { line, level } : []
    }),
    /** Shows a scanned product at once, before the list has been read again. */
    show: (level: StockLevel) =>
      setScanned((others) => [...others.filter(({ id }) => id !== level.id), level]),
  }
}
