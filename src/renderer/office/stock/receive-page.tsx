import { InboxOutlined } from '@ant-design/icons'
import { Input } from 'antd'
import { useTranslation } from 'react-i18next'
import { z } from 'zod'
import type { StockLevel } from '@shared/contract/warehouse'
import { newId } from '@shared/ids'
import { limits } from '@shared/limits'
import { sumOf } from '@shared/vat'
import { api } from '../api'
import { useChange } from '../data/use-change'
import { useRemembered } from '../grid/layout/use-remembered'
import { CountInput } from '../scanner/count-input'
import { FinishButton } from '../ui/finish-button'
import { Item } from '../scanner/item'
import { focusScanField, ScanBar, useVerdict } from '../scanner/scan-bar'
import { StationPage } from '../scanner/station-page'
import station from '../scanner/station.module.css'
import { Notice } from '../ui/notice'
import { DiscardButton, DraftTable, RemoveButton } from './draft-parts'
import { useLevels } from './use-levels'
import { useProductScanner } from './use-product-scanner'

const deliveryDraft = z.object({
  idempotencyKey: z.string(),
  reference: z.string(),
  lines: z.array(z.object({ product: z.string(), quantity: z.number() })),
})
type Draft = z.infer<typeof deliveryDraft>

const emptyDraft = (): Draft => ({ idempotencyKey: newId(), reference: '', lines: [] })
const readDraft = (stored: unknown): Draft => deliveryDraft.safeParse(stored).data ?? emptyDraft()

export function ReceivePage() {
  const { t } = useTranslation('warehouse')
  const { verdict, say, hush } = useVerdict()
  const [draft, keep] = useRemembered('delivery', readDraft)
  const { rows, query, show } = useLevels(draft.lines)
  const lines = rows.map(({ line }) => line).filter(({ quantity }) => quantity > 0)
  const units = sumOf(lines, (line) => line.quantity)
  const without = (id: string) => draft.lines.filter(({ product }) => product !== id)

  function clear(): void {
    keep(emptyDraft())
    hush()
    focusScanField()
  }

  const receive = useChange(
    async () => {
      const saved = await api.warehouse.receive({ reference: draft.reference, lines }, draft.idempotencyKey)
      clear()
      return { ...saved, units }
    },
    (saved) => t('receive.done', { count: saved.units }),
  )

  function add(level: StockLevel): void {
    const { id, title } = level
    if (receive.isPending) return say('wrong', t('draft.saving'))
    if (without(id).length >= limits.stockLinesMax)
      return say('wrong', t('draft.full', { max: limits.stockLinesMax }))
    const quantity = (draft.lines.find(({ product }) => product === id)?.quantity ?? 0) + 1
    show(level)
    keep({ ...draft, lines: [{ product: id, quantity }, ...without(id)] })
    say('right', t('draft.added', { title, units: quantity }))
  }
  const choice = useProductScanner(say, add)

  function setQuantity(id: string, quantity: number): void {
    keep({ ...draft, lines: draft.lines.map((line) => (line.product === id ? { ...line, quantity } : line)) })
  }

  return (
    <StationPage station="receive">
      <ScanBar label={t('scan.search')} prompt={t('receive.prompt')} verdict={verdict} />
      <DraftTable
        label={t('stations.receive')}
        headings={[t('columns.product'), t('columns.forSale'), t('columns.received'), t('columns.after')]}
        query={query}
        empty={<Notice icon={<InboxOutlined />} title={t('receive.idle')} hint={t('draft.kept')} />}
      >
        {rows.map(({ line, level }) => (
          <tr key={level.id}>
            <td>
              <Item item={level} colors={level.colors} />
            </td>
            <td>{level.quantity}</td>
            <td>
              <CountInput
                label={`${t('columns.received')}: ${level.title}`}
                value={line.quantity}
                onChange={(quantity) => setQuantity(level.id, quantity)}
              />
            </td>
            <td>{level.quantity + line.quantity}</td>
            <td>
              <RemoveButton
                title={level.title}
                onRemove={() => keep({ ...draft, lines: without(level.id) })}
              />
            </td>
          </tr>
        ))}
      </DraftTable>
      <div className={station.bar}>
        <label>
          {t('receive.reference')}
          <Input
            maxLength={limits.keywordMax}
            value={draft.reference}
            onChange={({ target }) => keep({ ...draft, reference: target.value })}
          />
        </label>
        <span className={`${station.grow} ${station.quiet}`}>
          {t('receive.summary', { total: lines.length, units })}
        </span>
        <DiscardButton disabled={draft.lines.length === 0} onDiscard={clear} />
        <FinishButton disabled={units === 0} loading={receive.isPending} onClick={() => receive.mutate()}>
          {t('receive.finish')}
        </FinishButton>
      </div>
      {choice}
    </StationPage>
  )
}
