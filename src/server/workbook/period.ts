import { daysOfMonth, startOfShopDay } from '@shared/calendar'

/** Instants, of which the last is left out. */
export interface Period {
  from: string
  until: string
}

export function periodOf(month: string): Period {
  const { gte, lt } = daysOfMonth(month)
  return { from: startOfShopDay(gte), until: startOfShopDay(lt) }
}
