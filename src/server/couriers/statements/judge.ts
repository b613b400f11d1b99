/** What one line of a statement adds to what is already known of its parcel. */
import type { OrderStatus } from '@shared/order-status'
import type { Outcome, StatementNote, Verdict } from '@shared/parcels'
import { sumOf } from '@shared/vat'
import type { Line, ParcelRow } from '../standing'

export type NewLine = Omit<Line, 'createdAt'>

/** A parcel as it stands after the lines judged so far. */
export interface Account {
  parcel: Pick<ParcelRow, 'id' | 'orderId' | 'dueCentimes'>
  isLatest: boolean
  status: OrderStatus
  wasDelivered: boolean
  /** Some of its goods have been scanned back in. */
  hasReturns: boolean
  lines: NewLine[]
}

export interface Told {
  outcome: Outcome
  day: string | null
  cashCentimes?: number
  feeCentimes: number
}

export interface Judgement {
  verdict: Verdict
  notes: StatementNote[]
  /** What to record. */
  line?: NewLine
  step?: 'delivered' | 'refused'
  gapCentimes?: number
}

const partsOf = (day: string): string => day.split('-').sort().join()

/** Only when it is sure: a spreadsheet that saves the file again may swap a date's day and month. */
const isAnotherDay = ({ day }: Told, earlier: NewLine[]): boolean =>
  day !== null && earlier.every((line) => line.day !== null && partsOf(line.day) !== partsOf(day))

function lineOf({ outcome, day }: Told, amounts: Partial<NewLine>): NewLine {
  return {
    outcome,
    day,
    statedCentimes: 0,
    collectedCentimes: 0,
    feeCentimes: 0,
    writtenOffCentimes: 0,
    ...amounts,
  }
}

const hasOtherFee = ({ feeCentimes }: Told, earlier: NewLine[]): boolean =>
  feeCentimes > 0 && earlier.every((line) => line.feeCentimes !== feeCentimes)

/** The part of a line's cash that has not been counted yet. */
function newCash(told: Told, earlier: NewLine[], dueCentimes: number): number {
  const { cashCentimes: cash = 0 } = told
  const collected = sumOf(earlier, (line) => line.collectedCentimes)
  const twins = earlier.filter(({ statedCentimes }) => statedCentimes === cash)
  // The same amount again is the same money, unless it is a second instalment: on another day, and still owed.
  if (twins.length > 0) return isAnotherDay(told, twins) && collected + cash <= dueCentimes ? cash : 0
  // The whole price after a part of it is a corrected line, not a second payment.
  return cash === dueCentimes ? Math.max(0, cash - collected) : cash
}

function verdictOf(gapCentimes: number): Verdict {
  if (gapCentimes === 0) return 'paid'
  return gapCentimes > 0 ? 'short' : 'over'
}

function judgeDelivery(account: Account, told: Told): Judgement {
  if (!account.isLatest) return { verdict: 'impossible', notes: ['sent-again'] }
  if ((account.status === 'returned' || account.hasReturns) && !account.wasDelivered)
    return { verdict: 'impossible', notes: [] }

  const { dueCentimes } = account.parcel
  const earlier = account.lines.filter(({ outcome }) => outcome === 'delivered')
  const collectedCentimes = newCash(told, earlier, dueCentimes)
  const isPayment = collectedCentimes > 0 && collectedCentimes === told.cashCentimes
  const feeCentimes =
    sumOf(earlier, (line) => line.feeCentimes) === 0 || (isPayment && hasOtherFee(told, earlier))
      ? told.feeCentimes
      : 0
  const notes: StatementNote[] = feeCentimes === 0 && hasOtherFee(told, earlier) ? ['fee-differs'] : []
  if (earlier.length > 0 && collectedCentimes === 0 && feeCentimes === 0) return { verdict: 'seen', notes }

  const collectedBefore = sumOf(earlier, (line) => line.collectedCentimes)
  const writtenOff = sumOf(earlier, (line) => line.writtenOffCentimes)
  const uncovered = dueCentimes - collectedBefore - collectedCentimes - writtenOff
  // Cash that comes after all takes the place of what was written off.
  const recovered = Math.min(writtenOff, Math.max(0, -uncovered))
  const gapCentimes = uncovered + recovered
  const statedCentimes = told.cashCentimes ?? 0
  const line = lineOf(told, {
    statedCentimes,
    collectedCentimes,
    feeCentimes,
    writtenOffCentimes: 0 - recovered,
  })
  const step = account.wasDelivered ? undefined : 'delivered'

  if (collectedCentimes === 0) {
    if (earlier.length > 0) return { verdict: 'fee', notes, line }
    const isShort = told.cashCentimes === 0 && gapCentimes > 0
    return { verdict: isShort ? 'short' : 'delivered', notes, line, step, gapCentimes }
  }
  if (collectedBefore > 0) notes.push(isPayment ? 'completes' : 'restated')
  return { verdict: verdictOf(gapCentimes), notes, line, step, gapCentimes }
}

/** `isDeliveredLater` when the same file also tells of its delivery. */
function judgeRefusal(account: Account, told: Told, isDeliveredLater: boolean): Judgement {
  const { isLatest, status, wasDelivered, lines } = account
  const isToldDelivered = isDeliveredLater || lines.some(({ outcome }) => outcome === 'delivered')
  if (isLatest && wasDelivered && status === 'delivered' && !isToldDelivered)
    return { verdict: 'impossible', notes: [] }

  const earlier = lines.filter(({ outcome }) => outcome !== 'delivered')
  const isOut = isLatest && status === 'shipped' && !account.hasReturns
  const isNewTrip = earlier.length === 0 || (isOut && isAnotherDay(told, earlier))
  const isNewWord = earlier.every(({ outcome }) => outcome !== told.outcome)
  // A refusal that later reads "returned" is one trip, and repeats its fee.
  const isFeeNew =
    isNewTrip || sumOf(earlier, (line) => line.feeCentimes) === 0 || (isNewWord && hasOtherFee(told, earlier))
  const feeCentimes = isFeeNew ? told.feeCentimes : 0

  const notes: StatementNote[] = []
  if (!isFeeNew && hasOtherFee(told, earlier)) notes.push('fee-differs')
  if (!isNewTrip && !isNewWord && feeCentimes === 0) return { verdict: 'seen', notes }
  // Many statements repeat the price beside a refusal.
  if (told.cashCentimes) notes.push('cash-ignored')
  const isAway = isOut || (isLatest && status === 'refused')
  if (told.outcome === 'returned' && isAway && !isToldDelivered) notes.push('to-scan-in')
  const verdict = isNewTrip || isNewWord ? 'refused' : 'fee'
  return {
    verdict,
    notes,
    line: lineOf(told, { feeCentimes }),
    step: isOut && isNewTrip ? 'refused' : undefined,
  }
}

/** Judges the line, and brings the account up to date with it. */
export function judge(account: Account, told: Told, isDeliveredLater: boolean): Judgement {
  const judgement =
    told.outcome === 'delivered'
      ? judgeDelivery(account, told)
      : judgeRefusal(account, told, isDeliveredLater)
  if (judgement.line) account.lines.push(judgement.line)
  if (judgement.step) account.status = judgement.step
  if (judgement.step === 'delivered') account.wasDelivered = true
  return judgement
}
