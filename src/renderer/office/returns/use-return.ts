import { useMutation } from '@tanstack/react-query'
import { useState } from 'react'
import { useTranslation } from 'react-i18next'
import { formatMoney } from '@shared/money'
import { isReturnable } from '@shared/returns'
import type { OrderGoods } from '@renderer/api/warehouse-calls'
import { useLanguage } from '@renderer/locales/use-language'
import { api } from '../api'
import { isRefusal } from '../data/query-client'
import { linesScanned, orderScanned } from '../pack/order-goods'
import { focusScanField, type Say } from '../scanner/scan-bar'
import { type Scan, useScanner } from '../scanner/use-scanner'
import { describeError } from '../ui/describe-error'
import { useToast } from '../ui/use-toast'
import { draftOf, refundOf, returnable, type ReturnDraft, roomOn, takenOf, withUnits } from './return-draft'

export function useReturn(say: Say) {
  const { t } = useTranslation(['warehouse', 'orders'])
  const language = useLanguage()
  const toast = useToast()
  const [draft, setDraft] = useState<ReturnDraft>()
  const save = useMutation({
    async mutationFn(full: ReturnDraft) {
      const { goods, lines, note, idempotencyKey } = full
      // A parcel often gets back before the courier's word that it was refused.
      if (goods.order.status === 'shipped') await api.orders.setStatus(goods.order.id, 'refused')
      return api.warehouse.takeBack(
        goods,
        { lines, note, refundCentimes: refundOf(full) ?? 0 },
        idempotencyKey,
      )
    },
  })

  function open(goods: OrderGoods): void {
    const { id, number, status } = goods.order
    if (!isReturnable(status) && status !== 'shipped') {
      return say('wrong', t('returns.refused', { number, status: t(`orders:status.${status}`) }))
    }
    if (draft && draft.goods.order.id !== id && draft.lines.length > 0) {
      return say('wrong', t('returns.finishFirst', { number: draft.goods.order.number }))
    }
    if (draft?.goods.order.id !== id) setDraft(draftOf(goods))
    say('right', t(status === 'shipped' ? 'returns.openedShipped' : 'returns.opened', { number }))
  }

  async function take(scan: Scan): Promise<void> {
    const scanned = draft ? linesScanned(draft.goods, scan) : []
    const [first] = scanned
    if (draft && first) {
      const line = returnable(draft).find(
        (one) => scanned.some(({ id }) => id === one.id) && roomOn(draft, one) > 0,
      )
      if (!line) return say('tooMany', t('returns.tooMany', { title: first.title }))
      const { id, title, quantity } = line
      const next = withUnits(draft, line, 'restocked', takenOf(draft, id).restocked + 1)
      setDraft(next)
      return say('right', t('scan.unit', { title, quantity, units: quantity - roomOn(next, line) }))
    }
    const found = await orderScanned(scan, draft?.goods)
    if (typeof found === 'string') say('wrong', found)
    else open(found)
  }

  async function record(full: ReturnDraft): Promise<void> {
    const { id, number } = full.goods.order
    try {
      toast.success(t('returns.recorded', { number }), await save.mutateAsync(full))
      setDraft(undefined)
      const refund = refundOf(full)
      const words = refund
        ? t('returns.doneRefund', { amount: formatMoney(refund, language) })
        : t('returns.done')
      say('done', words)
      focusScanField()
    } catch (error) {
      if (isRefusal(error, 'conflict', 'already-returned', 'impossible-step')) {
        const now = await api.warehouse.goods(id)
        setDraft(isReturnable(now.order.status) ? { ...draftOf(now), note: full.note } : undefined)
      }
      throw error
    }
  }

  /** The courier's statement can come weeks after the customer has sent the goods back. */
  async function markDelivered({ goods: { order } }: ReturnDraft): Promise<void> {
    const { id, number } = order
    toast.success(t('returns.markedDelivered', { number }), await api.orders.setStatus(id, 'delivered'))
    const goods = await api.warehouse.goods(id)
    setDraft((current) => (current?.goods.order.id === id ? { ...current, goods } : current))
    say('right', t('returns.opened', { number }))
    focusScanField()
  }

  const report = (work: Promise<void>) => work.catch((error) => say('wrong', describeError(error)))
  const inTurn = useScanner((scan) => report(take(scan)))

  return {
    draft,
    setDraft,
    isSaving: save.isPending,
    openById: (id: string) => inTurn(() => report(api.warehouse.goods(id).then(open))),
    markDelivered: (begun: ReturnDraft) => inTurn(() => report(markDelivered(begun))),
    record: (full: ReturnDraft) => inTurn(() => report(record(full))),
  }
}
