import { joinList } from '../ui/join-list'

/** An order's line as history tells of it. The price is in dirhams. */
export interface PastLine {
  _id: string
  title: string
  color?: string
  quantity: number
  price: number
}

/** The lines that were added, removed or altered. */
export function changedLines(was: PastLine[], now: PastLine[]) {
  const titles = new Map([...was, ...now].map(({ _id, title }) => [_id, title]))
  return [...titles]
    .map(([id, title]) => ({
      id,
      title,
      before: was.find(({ _id }) => _id === id),
      after: now.find(({ _id }) => _id === id),
    }))
    .filter(({ before, after }) => JSON.stringify(before) !== JSON.stringify(after))
}

export const listLines = (lines: Pick<PastLine, 'title' | 'quantity'>[]): string =>
  joinList(lines.map(({ title, quantity }) => `${quantity} × ${title}`))
