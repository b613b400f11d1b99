import { expect, test } from 'vitest'
import { neededBarcodeShots, planOf } from './plan'

const sure = (id: string) => ({ productIds: [id], isSure: true })
const none = { productIds: [], isSure: false }
const product = (id: string, more = {}) => ({ [id]: { id, title: id, sku: id, pictures: [], ...more } })

const shot = (number: number, second: number | null, barcode = null, byBarcode?) => ({
  id: String(number),
  path: `IMG_${String(number).padStart(4, '0')}.jpg`,
  seen: { takenAt: second && second * 1000, barcode },
  byName: none,
  byBarcode,
})
const named = (id: string, position?: number) => ({ id, path: `${id}.jpg`, byName: sure('pot'), position })

function outline(photos, destinations) {
  return planOf({ photos, destinations }).map((group) => {
    const ids = (group.slots ?? group.photos).map((slot) => slot.id ?? slot).join(' ')
    return `${group.destination?.id ?? group.barcode ?? '?'}: ${ids}`
  })
}

test("a barcode shot takes the shots that follow it by the camera's clock, and is itself left out", () => {
  const photos = [
    shot(1, 30),
    shot(2, 40, 'B', sure('lid')),
    shot(3, 900),
    shot(9998, 10, 'A', sure('pot')),
    shot(9999, 20),
  ]
  expect(outline(photos, { ...product('pot'), ...product('lid') })).toEqual(['pot: 9999 1', 'lid: 3'])
})

test('an unknown barcode ends the run before it, and names decide when a clock is missing', () => {
  const photos = [
    shot(1, 50),
    shot(2, 40, 'A', sure('pot')),
    shot(3, null),
    shot(4, 20, 'B', none),
    shot(5, 10),
  ]
  expect(outline(photos, product('pot'))).toEqual(['?: 1', 'B: 4 5', 'pot: 3'])
})

test('shots are asked about after one that could not be read, which may have been a barcode', () => {
  const lost = (path: string) => ({ id: path, path, refusal: 'broken' })
  const shoot = (path: string) => [
    shot(1, 10, 'A', sure('pot')),
    shot(2, 20),
    lost(path),
    shot(4, 40),
    shot(5, 50),
  ]

  expect(planOf({ photos: shoot('IMG_0003.jpg'), destinations: product('pot') })).toMatchObject([
    { kind: 'refused' },
    { kind: 'run', photos: [{ id: '4' }, { id: '5' }], candidates: [{ id: 'pot' }] },
    { kind: 'product', slots: [{ id: '2' }] },
  ])
  expect(outline(shoot('IMG_0003.MOV'), product('pot'))).toEqual(['?: IMG_0003.MOV', 'pot: 2 4 5'])
})

test('a barcode shot is needed for as long as a shot follows it', () => {
  const photos = [shot(1, 10, 'A', sure('pot')), shot(2, 20), shot(3, 30, 'B', sure('lid')), shot(4, 40)]
  const plan = planOf({ photos, destinations: { ...product('pot'), ...product('lid') } })
  expect(neededBarcodeShots(plan, photos.slice(0, 3))).toEqual([photos[2]])
})

test('without barcodes, a pause parts one run from the next, and a choice by hand wins', () => {
  const photos = [shot(1, 10), shot(2, 20), { ...shot(3, 30), assignedTo: 'pot' }, shot(4, 400)]
  expect(outline(photos, product('pot'))).toEqual(['?: 1 2', '?: 4', 'pot: 3'])
})

test('a suffix is a position among the pictures that the product keeps', () => {
  const pot = product('pot', { pictures: ['old1', 'old2'] })
  expect(outline([named('plain')], pot)).toEqual(['pot: old1 old2 plain'])
  expect(outline([named('fourth', 4), named('second', 2)], pot)).toEqual(['pot: old1 second old2 fourth'])
  expect(outline([named('second', 2), named('plain')], pot)).toEqual(['pot: plain second old1 old2'])
})

test('choosing a cover moves no other photo', () => {
  const pot = product('pot', { pictures: ['old'] })
  expect(outline([named('plain'), named('cover', -1)], pot)).toEqual(['pot: cover old plain'])
})

test('what does not fit in four is set apart, unless the old pictures are replaced', () => {
  const photos = [named('a', 1), named('b', 2), named('c', 3)]
  const pictures = ['old1', 'old2']
  expect(planOf({ photos, destinations: product('pot', { pictures }) })).toMatchObject([
    { extra: [{ id: 'c' }] },
  ])
  expect(outline(photos, product('pot', { pictures, replaces: true }))).toEqual(['pot: a b c'])
})
