import fc from 'fast-check'
import { expect, test } from 'vitest'
import { readTable, writeHtmlTable, writeTable } from './clipboard-text'

test.each([
  [
    'Excel, which ends the last row too',
    'A1\t1 299,00 DH\r\nA2\t5\r\n',
    [
      ['A1', '1 299,00 DH'],
      ['A2', '5'],
    ],
  ],
  [
    'Google Sheets, which does not',
    'A1\t\nA2\t5',
    [
      ['A1', ''],
      ['A2', '5'],
    ],
  ],
  ['empty rows in a column', '1\r\n\r\n3\r\n\r\n', [['1'], [''], ['3'], ['']]],
  ['one empty cell', '\r\n', [['']]],
  ['a quoted line break', '"Two\r\nlines, 5"" wide"\t2\r\n', [['Two\nlines, 5" wide', '2']]],
  [
    'quotes that are part of the text',
    '"Atlas" lamp\t"Rif"\t24"\n"open',
    [['"Atlas" lamp', '"Rif"', '24"'], ['"open']],
  ],
  ['an apostrophe that marks text, and one that is text', "'=1+1\t'tis", [['=1+1', "'tis"]]],
])('reads %s', (_, copied, table) => {
  expect(readTable(copied)).toEqual(table)
})

test('what begins like a formula is copied as text', () => {
  expect(writeTable([['=A1', '+212', '-x', '@home', ' =1', 'a=b']])).toBe(
    "'=A1\t'+212\t'-x\t'@home\t' =1\ta=b",
  )
  expect(writeHtmlTable([['=<b>&', '5']], [true, false])).toMatch(
    /<td style=[^>]+>'=&#60;b&#62;&#38;<\/td><td>5</,
  )
})

test('any cells come back from the clipboard as they went', () => {
  const cell = fc.string({ unit: fc.constantFrom('a', 'ب', ' ', '"', "'", '=', '\t', '\n'), maxLength: 6 })
  const table = fc.array(fc.array(cell, { minLength: 1, maxLength: 4 }), { minLength: 1, maxLength: 4 })
  fc.assert(
    fc.property(table, (cells) => {
      expect(readTable(writeTable(cells))).toEqual(cells)
    }),
    { seed: 6, numRuns: 2000 },
  )
})
