import { rounded } from '../timing'
import { measureHanout } from './hanout'
import { type Figures, measureVendure, type PeerFigures, sizes } from './vendure'

interface Line {
  label: string
  /** How many times as good as the peer Hanout means to be. */
  goal: number
  isRate?: boolean
}

const lines: Record<keyof Figures, Line> = {
  firstPageMs: { label: 'Product list, first page (ms)', goal: 8 },
  lastPageMs: { label: 'Product list, last page (ms)', goal: 8 },
  orderListMs: { label: 'Order list (ms)', goal: 4 },
  searchMs: { label: 'Search with a total (ms)', goal: 4 },
  checkoutsPerSecond: { label: 'Checkouts a second, 8 shoppers', goal: 25, isRate: true },
  importMs: { label: 'Import (ms)', goal: 75 },
  priceChangeMs: { label: '1,000 prices (ms)', goal: 50 },
  startMs: { label: 'Start to first answer (ms)', goal: 5 },
  residentMiB: { label: 'Memory (MiB)', goal: 2 },
}

function cellsOf({ goal, isRate }: Line, own: number, peer?: number): object {
  if (peer === undefined) return { Hanout: rounded(own) }
  const ratio = isRate ? own / peer : peer / own
  return { Hanout: rounded(own), Vendure: rounded(peer), ratio: rounded(ratio), goal, met: ratio >= goal }
}

async function measurePeer(): Promise<PeerFigures | undefined> {
  const program = process.env.HANOUT_BENCH_PEER
  if (!program) {
    console.log('HANOUT_BENCH_PEER is not set, so Vendure is left out.')
    return undefined
  }
  console.log('Measuring Vendure, which takes a few minutes…')
  return measureVendure(program)
}

export async function reportPeer(): Promise<void> {
  const peer = await measurePeer()
  const own = await measureHanout()
  const table = (Object.keys(lines) as (keyof Figures)[]).map((figure) => [
    lines[figure].label,
    cellsOf(lines[figure], own[figure], peer?.[figure]),
  ])
  console.log(`${sizes.products} products, through HTTP${peer ? `, beside Vendure ${peer.version}` : ''}`)
  console.table(Object.fromEntries(table))
  if (!peer) return
  const ratio = rounded((peer.importMs + peer.searchIndexMs) / own.importMs)
  console.log(
    `Hanout's import includes its search index. Vendure's takes ${peer.searchIndexMs} ms more, which makes the ratio ${ratio}.`,
  )
}
