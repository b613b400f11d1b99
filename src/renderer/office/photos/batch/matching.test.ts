import { expect, test } from 'vitest'
import { isSystemFile, readingsOf } from './file-names'
import { matchBarcode, matchName } from './matching'

const products = [
  ['KT-1', 'Small pot'],
  ['KT-10', 'Large pot'],
  ['KT-104', 'Théière inox', '6111234567895'],
  ['KT-7', 'Lid'],
  ['KT-7-2', 'Second lid'],
  ['0042', 'Galaxy', '012345678905'],
  ['42', 'إبريق'],
  ['A1', 'Scarf', '6110000000017'],
  ['A-1', 'Scarf', '6110000000017'],
].map(([sku, title, barcode = null]) => ({ id: sku, sku, title, barcode }))

const match = (path: string) => matchName(readingsOf(path), products)

test.each([
  ['KT-104.jpg', 'KT-104', undefined],
  ['KT-104_2.jpg', 'KT-104', 2],
  ['kt 104 (2).JPG', 'KT-104', 2],
  ['kt104-3.png', 'KT-104', 3],
  ['KT-104_back.webp', 'KT-104', 2],
  ['KT-104/front.heic', 'KT-104', 1],
  ['shoot/KT-104/03.jpg', 'KT-104', 3],
  ['KT-104/IMG_4412.JPG', 'KT-104', undefined],
  ['KT-١٠٤_٢.jpg', 'KT-104', 2],
  ['6111234567895_1.jpg', 'KT-104', 1],
  ['THEIERE-INOX_2.jpg', 'KT-104', 2],
  ['The\u0301ie\u0300re inox.jpg', 'KT-104', undefined],
  ['ابريق.jpg', '42', undefined],
  ['Galaxy back.jpg', '0042', 2],
  ['Galaxy_cover.jpg', '0042', 1],
  ['KT-104 cover.jpg', 'KT-104', 1],
  ['KT-1.jpg', 'KT-1', undefined],
  ['KT-10.jpg', 'KT-10', undefined],
  ['KT-1_04.jpg', 'KT-1', 4],
  ['0042.jpg', '0042', undefined],
  ['A1.jpg', 'A1', undefined],
])('%s is %s, at position %s', (path, sku, position) => {
  expect(match(path)).toEqual({ productIds: [sku], isSure: true, position })
})

test.each([
  ['KT-7_2.jpg', ['KT-7-2', 'KT-7']],
  ['scarf.jpg', ['A1', 'A-1']],
  ['a 1.jpg', ['A1', 'A-1']],
  ['Galaxy 5.jpg', ['0042']],
  ['Galaxy cover.jpg', ['0042']],
  ['KT-104 with its box.jpg', ['KT-104']],
  ['KT-10/KT-1.jpg', ['KT-1', 'KT-10']],
  ['KT-1-10.jpg', ['KT-1']],
])('%s is asked about', (path, productIds) => {
  expect(match(path)).toMatchObject({ productIds, isSure: false })
})

test.each(['KT-100.jpg', 'KT-1040_2.jpg', 'KT.jpg', 'IMG_0042.jpg', '042.jpg', '___.jpg'])(
  '%s is nothing',
  (path) => {
    expect(match(path).productIds).toEqual([])
  },
)

test('a barcode is sure unless colours share it', () => {
  expect(matchBarcode('0012345678905', products)).toEqual({ productIds: ['0042'], isSure: true })
  expect(matchBarcode('6110000000017', products)).toEqual({ productIds: ['A1', 'A-1'], isSure: false })
})

test("the system's own files are no photos", () => {
  const paths = ['a/Thumbs.db', '.DS_Store', 'a/._KT-1.jpg', '__MACOSX/KT-1.jpg', 'a/KT-1.jpg', 'notes.txt']
  expect(paths.filter((path) => !isSystemFile(path))).toEqual(['a/KT-1.jpg', 'notes.txt'])
})
