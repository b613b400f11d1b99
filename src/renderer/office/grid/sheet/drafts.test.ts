import { expect, test } from 'vitest'
import { DraftStore } from './draft-store'
import { type Drafts, type EditedColumn, listDrafts, toChanges, withEntries, withoutSaved } from './drafts'

const stored = { id: 'a', from: 1, to: 5 }
type Item = typeof stored

const column = (field: 'from' | 'to'): EditedColumn<Item> => ({
  id: field,
  title: field,
  edit: {
    field,
    read: (text) => (/^\d+$/.test(text) ? { value: Number(text) } : { problem: 'no number' }),
    check: ({ from, to }) => (from > to ? 'out of order' : undefined),
  },
})

const none: Drafts<Item> = new Map()
const place = { search: '', queryHash: '', row: 0 }
const typed = (drafts: Drafts<Item>, field: 'from' | 'to', text: string, item = stored) =>
  withEntries(drafts, [{ item, place, column: column(field), text }], () => [])
const problems = (drafts: Drafts<Item>) => listDrafts(drafts).map(({ cell }) => cell.problem)

test('a wrong cell keeps its text, and typing the stored value is no edit', () => {
  const wrong = typed(none, 'to', ' 7x')
  expect(listDrafts(wrong)[0]?.cell).toMatchObject({ text: ' 7x', problem: 'no number' })
  expect(wrong.get('a')?.patch).toEqual({})
  expect(typed(wrong, 'to', '05').size).toBe(0)
  expect(typed(none, 'to', '5')).toBe(none)
})

test('a cell is mended by its neighbour', () => {
  const early = typed(none, 'from', '8')
  expect(problems(early)).toEqual(['out of order'])
  expect(problems(typed(early, 'to', '9'))).toEqual([undefined, undefined])
})

test("a colleague's change that a mark has hidden does not count as seen", () => {
  const refreshed = { ...stored, from: 2, to: 6 }
  const drafts = typed(typed(typed(none, 'to', '7'), 'to', '8', refreshed), 'from', '3', refreshed)
  expect(toChanges(drafts)).toMatchObject([{ id: 'a', set: { from: 3, to: 8 }, seen: { from: 2, to: 5 } }])
})

test('a cell edited again during a save stays, and starts from the saved value', () => {
  const sent = typed(typed(none, 'to', '7'), 'from', '2')
  const [left] = toChanges(withoutSaved(typed(sent, 'to', '9'), listDrafts(sent)))
  expect([left?.set, left?.seen]).toEqual([{ to: 9 }, { to: 7 }])
})

test('steps are undone and redone until a new one, or a save', () => {
  const store = new DraftStore<Item>()
  const first = typed(none, 'to', '7')
  store.step(first)
  store.step(typed(first, 'to', '8'))
  store.travel('undo')
  expect(store.read()).toBe(first)
  store.travel('redo')
  expect(store.read().get('a')?.patch).toEqual({ to: 8 })
  store.travel('undo')
  store.step(none)
  expect([store.can('undo'), store.can('redo')]).toEqual([true, false])
  store.restart(none)
  expect(store.can('undo')).toBe(false)
})
