/** Vendure, measured on the same machine in the same run. */
import { execFile } from 'node:child_process'
import { promisify } from 'node:util'

export interface PeerFigures {
  versions: { vendure: string }
  products: number
  import: { rowsPerSecond: number; ms: number }
  /** Not counted in `import`. */
  searchIndexBuildMs: number
  bulkPriceChange: { medianMs: number; variants: number }
}

export const peerRows = 10_000

const materials = 'Copper Cedar Wool Clay Linen Brass Leather Glass Silver Wicker'.split(' ')
const things = 'Teapot Lantern Tray Basket Bowl Stool Mirror'.split(' ')

/** The rows that the peer imports, under our headings. */
export function peerCatalogue(rows: number): string {
  const lines = Array.from({ length: rows }, (_, index) => {
    const number = String(index + 1).padStart(6, '0')
    const title = `${materials[index % materials.length]} ${things[index % things.length]} ${number}`
    const price = ((500 + ((index * 37) % 9500)) / 100).toFixed(2)
    const groups = [`Category ${(index % 20) + 1}`, `Brand ${(index % 30) + 1}`]
    return [title, `SKU-${number}`, price, 1000 + (index % 500), ...groups].join(',')
  })
  return ['title,sku,price,quantity,category,brand', ...lines].join('\n')
}

async function measure(): Promise<PeerFigures | undefined> {
  const program = process.env.HANOUT_BENCH_PEER
  if (!program) {
    console.log('HANOUT_BENCH_PEER is not set, so Vendure is left out.')
    return undefined
  }
  console.log(`Measuring Vendure on ${peerRows} products, which takes a few minutes…`)
  const { stdout } = await promisify(execFile)(program, ['--products', String(peerRows)])
  return JSON.parse(stdout) as PeerFigures
}

let figures: Promise<PeerFigures | undefined> | undefined

/** Runs the program that `HANOUT_BENCH_PEER` names, once however many ask. Await it before timing anything else. */
export const peerFigures = (): Promise<PeerFigures | undefined> => (figures ??= measure())
