import { useMutation } from '@tanstack/react-query'
import { useState } from 'react'
import { useTranslation } from 'react-i18next'
import { colorNameIn } from '@shared/colors'
import { newId } from '@shared/ids'
import type { Order, OrderLine } from '@shared/models'
import { unpackedStatuses } from '@shared/order-status'
import type { OrderGoods } from '@renderer/api/warehouse-calls'
import { useLanguage } from '@renderer/locales/use-language'
import { api } from '../api'
import { isRefusal, queryClient } from '../data/query-client'
import { isAwaitingCard } from '../orders/card-states'
import { focusScanField, type Say } from '../scanner/scan-bar'
import { type Scan, useScanner } from '../scanner/use-scanner'
import { describeError } from '../ui/describe-error'
import { useToast } from '../ui/use-toast'
import { goodsQuery, linesScanned, orderScanned, productOf } from './order-goods'

export interface Parcel {
  /** As it was when its slip was scanned: the server packs it only if that still holds. */
  goods: OrderGoods
  /** By line. */
  units: Record<string, number>
  isPacked: boolean
  idempotencyKey: string
}

export const unitsIn = ({ units }: Parcel, line: OrderLine): number => units[line.id] ?? 0
export const isFull = (parcel: Parcel, line: OrderLine): boolean => unitsIn(parcel, line) >= line.quantity
const isComplete = (parcel: Parcel): boolean => parcel.goods.order.lines.every((line) => isFull(parcel, line))

/** The parcel on the bench. Items are checked here, so only its first and last scans wait for the server. */
export function usePacking(say: Say) {
  const { t } = useTranslation(['warehouse', 'orders'])
  const language = useLanguage()
  const toast = useToast()
  const [parcel, setParcel] = useState<Parcel>()
  const pack = useMutation({
    mutationFn: ({ goods, idempotencyKey }: Parcel) => api.warehouse.pack(goods.order, idempotencyKey),
  })

  function obstacleTo(order: Order): string | undefined {
    const { number, status } = order
    if (isAwaitingCard(order)) return t('pack.awaitingCard', { number })
    if (unpackedStatuses.includes(status)) return undefined
    return t('pack.refused', { number, status: t(`orders:status.${status}`) })
  }

  function start(goods: OrderGoods): void {
    queryClient.setQueryData(goodsQuery(goods.order.id).queryKey, goods)
    setParcel({ goods, units: {}, isPacked: false, idempotencyKey: newId() })
  }

  function open(goods: OrderGoods): void {
    const { id, number, status } = goods.order
    const obstacle = obstacleTo(goods.order)
    if (obstacle) return say('wrong', obstacle)
    const current = parcel && !parcel.isPacked ? parcel : undefined
    if (current?.goods.order.id !== id) {
      if (current && Object.values(current.units).some(Boolean)) {
        return say('wrong', t('pack.finishFirst', { number: current.goods.order.number }))
      }
      start(goods)
    }
    if (status === 'new') say('tooMany', t('pack.unconfirmed', { number }))
    else say('right', t('pack.opened', { number }))
  }

  async function finish(full: Parcel, reminder = ''): Promise<void> {
    const { order } = full.goods
    try {
      const saved = await pack.mutateAsync(full)
      setParcel({ ...full, isPacked: true })
      focusScanField()
      say('done', `${reminder} ${t('pack.done', { number: order.number })}`)
      toast.success(t('pack.packed', { number: order.number }), saved)
    } catch (error) {
      if (!isRefusal(error, 'order-changed', 'impossible-step')) throw error
      const now = await api.warehouse.goods(order.id)
      const obstacle = obstacleTo(now.order)
      if (obstacle) setParcel(undefined)
      else start(now)
      say('wrong', obstacle ?? describeError(error))
    }
  }

  async function put(into: Parcel, line: OrderLine, units: number): Promise<void> {
    const next = { ...into, units: { ...into.units, [line.id]: units } }
    setParcel(next)
    if (units === 0) return
    const { title, quantity, color } = line
    const mustLook = color && productOf(into.goods, line)?.isAmbiguous
    const reminder = mustLook ? t('pack.checkColor', { color: colorNameIn(language, color) }) : ''
    if (isComplete(next)) await finish(next, reminder)
    else say('right', `${t('scan.unit', { title, units, quantity })} ${reminder}`)
  }

  async function take(scan: Scan): Promise<void> {
    const lines = parcel ? linesScanned(parcel.goods, scan) : []
    const [first] = lines
    if (parcel && first) {
      const line = lines.find((one) => !isFull(parcel, one))
      if (line) return put(parcel, line, unitsIn(parcel, line) + 1)
      return say('tooMany', t('pack.tooMany', { title: first.title, number: parcel.goods.order.number }))
    }
    const found = await orderScanned(scan, parcel?.isPacked ? undefined : parcel?.goods)
    if (typeof found === 'string') say('wrong', found)
    else open(found)
  }

  const report = (work: Promise<void>) => work.catch((error) => say('wrong', describeError(error)))
  const inTurn = useScanner((scan) => report(take(scan)))

  return {
    parcel,
    isSaving: pack.isPending,
    obstacleTo,
    openById: (id: string) => inTurn(() => report(api.warehouse.goods(id).then(open))),
    tick: (from: Parcel, line: OrderLine, isIn: boolean) =>
      inTurn(() => report(put(from, line, isIn ? line.quantity : 0))),
    retry: (full: Parcel) => inTurn(() => report(finish(full))),
    putAside: () => setParcel(undefined),
  }
}

export type Packing = ReturnType<typeof usePacking>
