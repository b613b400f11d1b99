import { useCallback, useEffect, useEffectEvent, useRef, useState } from 'react'
import { useTranslation } from 'react-i18next'
import { useLocation } from 'react-router-dom'
import type { WireCandidate } from '@shared/contract/couriers'
import { limits } from '@shared/limits'
import { orderStatuses } from '@shared/order-status'
import { api } from '../../api'
import { signal } from '../../scanner/sounds'
import { type Scan, useScanner } from '../../scanner/use-scanner'
import { describeError } from '../../ui/describe-error'
import { useToast } from '../../ui/use-toast'
import { type DraftParcel, withOrders, withPasted, withTracking } from './draft'
import type { HandOverStart } from './hand-over-button'

const looksLikeOrder = (code: string): boolean => /^([h#]\d+|\d{1,6})$/i.test(code)

async function ordersScanned({ readings }: Scan): Promise<WireCandidate[]> {
  for (const code of readings.filter(({ length }) => length <= limits.codeMax)) {
    const found = await api.couriers.candidates({ code })
    if (found.length > 0) return found
  }
  return []
}

/** Gathers parcels from a selection and from the scanner: a slip adds its order, and a label after it is its tracking number. */
export function useDraft() {
  const { t } = useTranslation(['couriers', 'orders'])
  const [parcels, setParcels] = useState<DraftParcel[]>([])
  const [currentId, setCurrentId] = useState<string>()
  const [problem, setProblem] = useState<string>()
  const [isSending, setIsSending] = useState(false)
  const isSent = useRef(false)
  const toast = useToast()

  function describeObstacle({ number, obstacle }: WireCandidate): string {
    const status = orderStatuses.find((one) => one === obstacle)
    return status
      ? t('handOver.cannotGo', { number, status: t(`orders:status.${status}`) })
      : t('handOver.awaitingCard', { number })
  }

  /** Gives whether they can all go. */
  function add(orders: WireCandidate[]): boolean {
    const [held, ...alsoHeld] = orders.filter(({ obstacle }) => obstacle)
    setParcels((listed) =>
      withOrders(
        listed,
        orders.filter(({ obstacle }) => !obstacle),
      ),
    )
    const more = alsoHeld.length > 0 ? ` ${t('handOver.othersLeft', { total: alsoHeld.length })}` : ''
    setProblem(held && describeObstacle(held) + more)
    return !held
  }

  const addSelection = (selection: HandOverStart['selection']): Promise<unknown> =>
    api.couriers.candidates(selection).then(add, (error: unknown) => setProblem(describeError(error)))

  async function takeScan(scan: Scan): Promise<boolean> {
    const { code } = scan
    if (isSent.current) {
      toast.failure(t('handOver.tooLate', { code }))
      return false
    }
    const isInRow = document.activeElement?.closest('tbody')
    const [order] = await ordersScanned(scan)
    if (order) {
      // After a slip that was turned away, the next label must not land on the parcel before it.
      setCurrentId(order.obstacle ? undefined : order._id)
      return add([order])
    }
    const current = parcels.find(({ _id }) => _id === currentId)
    if (!current || (!isInRow && (looksLikeOrder(code) || current.trackingNumber))) {
      setCurrentId(undefined)
      setProblem(t('handOver.unknownCode', { code }))
      return false
    }
    setParcels((listed) => withTracking(listed, current._id, code))
    setProblem(undefined)
    if (isInRow) focusNextRow()
    return true
  }

  const inTurn = useScanner(async (scan) => {
    try {
      signal((await takeScan(scan)) ? 'right' : 'wrong')
    } catch (error) {
      setProblem(describeError(error))
      signal('wrong')
    }
  })

  /** Takes its turn among the scans: those before it go with it, and a later one is named instead of being dropped. */
  function send(save: () => Promise<unknown>): void {
    setIsSending(true)
    inTurn(async () => {
      try {
        await save()
        isSent.current = true
      } catch (error) {
        setProblem(describeError(error))
        setIsSending(false)
      }
    })
  }

  const start = useLocation().state as HandOverStart | null
  const addStart = useEffectEvent(() => start && addSelection(start.selection))
  useEffect(() => void addStart(), [])

  return {
    parcels,
    currentId,
    problem,
    isSending,
    send,
    addSelection,
    setCurrentId,
    track: useCallback(
      (id: string, code: string) => setParcels((listed) => withTracking(listed, id, code)),
      [],
    ),
    remove: useCallback((id: string) => setParcels((listed) => listed.filter(({ _id }) => _id !== id)), []),
    paste(id: string, text: string): void {
      const pasted = withPasted(parcels, id, text)
      setParcels(pasted.parcels)
      setProblem(pasted.unplaced > 0 ? t('handOver.unplaced', { total: pasted.unplaced }) : undefined)
    },
  }
}

export function focusNextRow(): void {
  document.activeElement?.closest('tr')?.nextElementSibling?.querySelector('input')?.focus()
}
