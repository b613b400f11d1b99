import { expect, test } from 'vitest'
import { pasteRange, pointAfterKey, pointAfterTab, sourceRowOf } from './ranges'

const size = { rows: 100, columns: 5 }

test.each([
  ['ArrowRight', {}, [10, 3]],
  ['ArrowRight', { isRightToLeft: true }, [10, 1]],
  ['ArrowLeft', { isRightToLeft: true, isFar: true }, [10, 4]],
  ['ArrowDown', { isFar: true }, [99, 2]],
  ['PageUp', {}, [0, 2]],
  ['Home', {}, [10, 0]],
  ['End', { isFar: true }, [99, 4]],
])('%s with %j', (key, held, [row, column]) => {
  const move = { key, isFar: false, isRightToLeft: false, pageRows: 12, ...held }
  expect(pointAfterKey(move, { row: 10, column: 2 }, size)).toEqual({ row, column })
})

test('Tab skips the other columns, carries on in the next row, and stops at the ends', () => {
  const tab = (row, column, isBackwards = false) => pointAfterTab({ row, column }, [1, 3], 2, isBackwards)
  expect(tab(0, 1)).toEqual({ row: 0, column: 3 })
  expect(tab(0, 3)).toEqual({ row: 1, column: 1 })
  expect(tab(1, 1, true)).toEqual({ row: 0, column: 3 })
  expect(tab(1, 3)).toEqual({ row: 1, column: 3 })
})

test('a paste repeats over a selection that is a whole multiple of it, and over no other', () => {
  const table = [['a'], ['b']]
  const selected = { top: 5, bottom: 8, first: 1, last: 2 }
  const { range, textAt } = pasteRange(table, selected, size)
  expect(range).toEqual(selected)
  expect([5, 6, 7, 8].map((row) => textAt({ row, column: 2 }))).toEqual(['a', 'b', 'a', 'b'])
  expect(pasteRange(table, { ...selected, bottom: 7 }, size).range).toEqual({
    top: 5,
    bottom: 6,
    first: 1,
    last: 1,
  })
})

test('a paste stops where the list does, and a short row leaves its other cells alone', () => {
  const paste = pasteRange([['a', 'b', 'c'], ['d'], ['e']], { top: 98, bottom: 98, first: 3, last: 3 }, size)
  expect(paste.range).toEqual({ top: 98, bottom: 99, first: 3, last: 4 })
  expect(paste.leftOut).toEqual({ rows: 1, columns: 1 })
  expect(paste.textAt({ row: 99, column: 4 })).toBeUndefined()
})

test('a fill repeats its rows in both directions', () => {
  const source = { top: 4, bottom: 5, first: 0, last: 0 }
  expect([1, 2, 3, 4, 5, 6, 7].map((row) => sourceRowOf(row, source))).toEqual([5, 4, 5, 4, 5, 4, 5])
})
