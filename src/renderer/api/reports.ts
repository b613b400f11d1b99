import type { WireSalesReport, WireWaitingWork } from '@shared/contract/reports'
import { toCentimes } from '@shared/money'
import type { Period, SalesReport, WaitingWork } from '@shared/reports'
import type { Host } from '@renderer/host/host'
import { call } from './client'

const inCentimes = <Row extends { sales: number }>({ sales, ...same }: Row) => ({
  ...same,
  salesCentimes: toCentimes(sales),
})

export function reportCalls(host: Host) {
  async function read<Data>(report: string, signal?: AbortSignal): Promise<Data> {
    const request = { method: 'GET', path: `/reports/${report}` } as const
    return (await call<{ data: Data }>(host, 'order', request, { signal })).body.data
  }

  return {
    async waiting(signal?: AbortSignal): Promise<WaitingWork> {
      const { cashOwed, ...counts } = await read<WireWaitingWork>('waiting', signal)
      return { ...counts, cashOwedCentimes: cashOwed === undefined ? undefined : toCentimes(cashOwed) }
    },

    async sales({ from, to }: Period, signal?: AbortSignal): Promise<SalesReport> {
      const report = await read<WireSalesReport>(
        `sales?${new URLSearchParams({ from, to }).toString()}`,
        signal,
      )
      return {
        total: inCentimes(report.total),
        spans: report.spans.map(inCentimes),
        cities: report.cities.map(inCentimes),
        couriers: report.couriers,
        bestSellers: report.bestSellers.map(inCentimes),
      }
    },
  }
}
