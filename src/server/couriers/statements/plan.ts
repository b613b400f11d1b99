/** What importing a statement would do, line by line. The dry run shows this plan, and the real run records it. */
import { createHash } from 'node:crypto'
import { shopDay } from '@shared/calendar'
import type { StatementLine, StatementRun } from '@shared/contract/statements'
import { toDirhams } from '@shared/money'
import type { Meaning } from '@shared/parcels'
import { sumOf } from '@shared/vat'
import type { Db } from '../../platform/database/tables'
import { accountFinder, type NamedAccount } from './accounts'
import { judge, type Judgement, type Told } from './judge'
import type { FileLine, StatementFile } from './read-statement'

export interface Planned extends Judgement {
  source: FileLine
  account?: NamedAccount
}

const isDelivery = ({ meaning }: FileLine): boolean => meaning === 'delivered' || meaning === 'unpaid'

function toldBy(
  source: FileLine,
  meaning: Exclude<Meaning, 'pending'>,
  { handedOverOn }: NamedAccount,
  today: string,
): Told {
  // Of a date's two readings, the one at which the parcel was with its courier.
  const day = source.days.find((one) => one >= handedOverOn && one <= today) ?? source.days[0] ?? null
  if (meaning === 'unpaid') return { outcome: 'delivered', day, feeCentimes: 0 }
  return { outcome: meaning, day, cashCentimes: source.cashCentimes, feeCentimes: source.feeCentimes ?? 0 }
}

function doesNetDiffer({ cashCentimes = 0, feeCentimes = 0, netCentimes }: FileLine): boolean {
  return netCentimes !== undefined && netCentimes !== cashCentimes - feeCentimes
}

/** A total may be of the whole file or of the lines since the last total, and of all cash or of the delivered. */
function checkTotals(planned: Planned[]): void {
  const all: FileLine[] = []
  let sinceLast: FileLine[] = []
  for (const { source, notes } of planned) {
    if (!source.isTotal) {
      all.push(source)
      sinceLast.push(source)
      continue
    }
    const scopes = [all, sinceLast].flatMap((lines) => [lines, lines.filter(isDelivery)])
    const sums = scopes.map((lines) => lines.reduce((sum, { cashCentimes = 0 }) => sum + cashCentimes, 0))
    if (source.cashCentimes !== undefined && !sums.includes(source.cashCentimes)) notes.push('total-differs')
    sinceLast = []
  }
}

/** In the order in which it must be recorded: a parcel is refused before it is delivered, however the file is sorted. */
export async function planStatement(db: Db, courierId: string, lines: FileLine[]): Promise<Planned[]> {
  const find = await accountFinder(db, courierId, lines)
  const delivered = new Set(
    lines.filter((line) => isDelivery(line) && !line.problem).map((line) => find(line).account),
  )
  const today = shopDay(new Date())

  function planLine(source: FileLine): Planned {
    const { meaning, isTotal, problem } = source
    if (isTotal) return { source, verdict: 'total', notes: [] }
    if (problem) return { source, verdict: 'unreadable', notes: [] }
    const { account, notes } = find(source)
    if (!account) return { source, verdict: 'unknown', notes }
    if (!meaning || meaning === 'pending')
      return { source, account, verdict: meaning ?? 'unknown-word', notes }

    const judgement = judge(account, toldBy(source, meaning, account, today), delivered.has(account))
    if (meaning === 'delivered' && doesNetDiffer(source)) notes.push('net-differs')
    return { ...judgement, source, account, notes: [...judgement.notes, ...notes] }
  }

  const planned = lines.toSorted((a, b) => Number(isDelivery(a)) - Number(isDelivery(b))).map(planLine)
  checkTotals(planned.toSorted(byRow))
  return planned
}

const byRow = (a: Planned, b: Planned): number => a.source.row - b.source.row
const optionalDirhams = (centimes?: number): number | undefined => centimes && toDirhams(centimes)

function writeLine({ source, account, verdict, notes, gapCentimes }: Planned): StatementLine {
  return {
    row: source.row,
    verdict,
    reference: (source.tracking || source.order).slice(0, 80),
    word: source.word,
    order: account?.order,
    due: optionalDirhams(account?.parcel.dueCentimes),
    cash: optionalDirhams(source.cashCentimes),
    fee: optionalDirhams(source.feeCentimes),
    gap: optionalDirhams(gapCentimes),
    notes,
    problem: verdict === 'unreadable' ? source.problem : undefined,
  }
}

export function writePlan(file: StatementFile, planned: Planned[]): StatementRun {
  const news = planned.flatMap(({ line, step, account }) =>
    line ? { ...line, step, parcel: account?.parcel.id } : [],
  )
  return {
    plan: createHash('sha256').update(JSON.stringify(news)).digest('hex'),
    file: file.described,
    lines: planned.toSorted(byRow).map(writeLine),
    recorded: news.length,
    collected: toDirhams(sumOf(news, (line) => line.collectedCentimes)),
    fees: toDirhams(sumOf(news, (line) => line.feeCentimes)),
  }
}
