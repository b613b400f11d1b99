import { expect, test } from 'vitest'
import { arrange, defaultLayout, readLayout, withMoved, withPinned } from './column-layout'

const columns = [
  { id: 'a', width: 100, grow: 2 },
  { id: 'b', width: 100 },
  { id: 'c', width: 100, isExtra: true },
]

test('a column moved among the pinned ones is pinned, and one moved out is freed', () => {
  const pinned = withPinned(defaultLayout, 'c', true)
  const move = (id: string, targetId: string) =>
    arrange(columns, withMoved(pinned, arrange(columns, pinned), id, targetId)).map((column) =>
      column.isPinned ? column.id.toUpperCase() : column.id,
    )
  expect(move('b', 'c')).toEqual(['B', 'C', 'a'])
  expect(move('c', 'a')).toEqual(['a', 'c', 'b'])
})

test('a damaged or outdated layout still gives a usable grid', () => {
  const stored = {
    order: ['gone', 'b', 7],
    shown: { a: false, b: false },
    widths: { a: -5, b: 'wide' },
    pinned: 3,
  }
  expect(arrange(columns, readLayout(stored))).toMatchObject([
    { id: 'b', width: 100, isShown: false },
    { id: 'a', width: 56, grow: undefined, isShown: true },
    { id: 'c', isShown: false },
  ])
  expect(readLayout('text')).toEqual(defaultLayout)
})
