import { readFileSync } from 'node:fs'
import { connect } from 'node:net'
import { join } from 'node:path'
import { json } from 'node:stream/consumers'
import type { Page } from '@playwright/test'
import type { ProcessMetric } from 'electron'
import { rounded } from '../timing'

interface Probed {
  heapBytes: number
  /** Only main knows them. */
  processes?: ProcessMetric[]
}

const megabytes = (bytes: number): number => rounded(bytes / 2 ** 20)

const probe = async (profile: string, type: 'browser' | 'utility'): Promise<Probed> =>
  (await json(connect(join(profile, `${type}.sock`)))) as Probed

/** Proportional set size: a page that processes share is split among them. */
function bytesOf({ pid }: ProcessMetric): number {
  return Number(/^Pss:\s+(\d+)/m.exec(readFileSync(`/proc/${pid}/smaps_rollup`, 'utf8'))?.[1]) * 1024
}

/** Collects the garbage of the page, main and the shop, and then measures them. Sizes are in megabytes. */
export async function sampleMemory(office: Page, profile: string): Promise<Record<string, number>> {
  const devTools = await office.context().newCDPSession(office)
  // The first collection frees the wrappers, and the second the nodes that they held.
  await devTools.send('HeapProfiler.collectGarbage')
  await devTools.send('HeapProfiler.collectGarbage')
  const { usedSize } = await devTools.send('Runtime.getHeapUsage')
  const { nodes, jsEventListeners } = await devTools.send('Memory.getDOMCounters')
  await devTools.detach()

  const shop = await probe(profile, 'utility')
  const { heapBytes, processes = [] } = await probe(profile, 'browser')
  const sizeOf = (isMeant: (process: ProcessMetric) => boolean): number =>
    megabytes(processes.filter(isMeant).reduce((sum, process) => sum + bytesOf(process), 0))
  return {
    all: sizeOf(() => true),
    page: sizeOf(({ type }) => type === 'Tab'),
    main: sizeOf(({ type }) => type === 'Browser'),
    shop: sizeOf(({ serviceName }) => serviceName === 'node.mojom.NodeService'),
    gpu: sizeOf(({ type }) => type === 'GPU'),
    pageHeap: megabytes(usedSize),
    mainHeap: megabytes(heapBytes),
    shopHeap: megabytes(shop.heapBytes),
    nodes,
    listeners: jsEventListeners,
  }
}
