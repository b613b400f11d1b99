import type { Photo } from '../batch/batch'
import type { Assigned, Group, Run } from '../batch/plan'

export type Row =
  | { kind: 'refused'; key: string; photo: Photo }
  | { kind: 'tiles'; key: string; group: Run | Assigned; tiles: (string | Photo)[]; isFirst: boolean }

/** A group's tiles, wrapped at the sheet's width. A refused file has a line of its own, for its reason. */
export function rowsOf(plan: Group[], tilesPerRow: number): Row[] {
  return plan.flatMap((group): Row[] => {
    if (group.kind === 'refused')
      return group.photos.map((photo) => ({ kind: 'refused', key: photo.id, photo }))
    const slots = group.kind === 'product' ? group.slots : []
    const tiles = [...slots, ...group.photos.filter((photo) => !slots.includes(photo))]
    return Array.from({ length: Math.ceil(tiles.length / tilesPerRow) }, (_, index) => ({
      kind: 'tiles',
      key: `${group.key} ${index}`,
      group,
      tiles: tiles.slice(index * tilesPerRow, (index + 1) * tilesPerRow),
      isFirst: index === 0,
    }))
  })
}

export const photosIn = (row: Row): Photo[] =>
  row.kind === 'tiles' ? row.tiles.filter((tile) => typeof tile !== 'string') : []

/** The photo next to this one: along the sheet, or in the nearest row above or below. */
export function neighbourOf(rows: Row[], id: string, along: number, down: number): Photo | undefined {
  const lines = rows.map(photosIn).filter((line) => line.length > 0)
  const all = lines.flat()
  if (down === 0) return all[all.findIndex((photo) => photo.id === id) + along]
  const at = lines.findIndex((line) => line.some((photo) => photo.id === id))
  const column = lines[at]?.findIndex((photo) => photo.id === id) ?? 0
  return lines[at + down]?.[column] ?? lines[at + down]?.at(-1)
}
