import Papa from 'papaparse'
import { limits } from '@shared/limits'
import { isBlank, type Row, textOf } from './cells'
import type { Problems } from './problems'

/** How many of these headings the caller knows. */
export type HeadingScore = (headings: string[]) => number

export const headingRowsMax = 30

// In a tie the earlier wins: commas are also found in names and in numbers.
const delimiters = ['\t', ';', ',', '|', '؛']
const sampleLength = 200_000

/** Known headings count most; then how many rows have the same number of cells; then the width of the first. */
function fitOf(sample: string, delimiter: string, score: HeadingScore): number {
  const { data } = Papa.parse<string[]>(sample, { delimiter, preview: headingRowsMax, skipEmptyLines: true })
  const split = data.filter((cells) => cells.length > 1)
  const alike = split.map((cells) => split.filter((other) => other.length === cells.length).length)
  return Math.max(0, ...split.map(score)) * 100 + Math.max(0, ...alike) + (1 - 1 / (data[0]?.length ?? 1))
}

function findDelimiter(text: string, score: HeadingScore): string {
  const sample = text.slice(0, sampleLength)
  // After `, ` a quote opens a cell only if the space is part of the delimiter.
  const spaced = [', ', '; '].filter((delimiter) => sample.includes(`${delimiter}"`))
  const candidates = [...spaced, ...delimiters]
  const fits = candidates.map((delimiter) => fitOf(sample, delimiter, score))
  const best = Math.max(...fits)
  // A file of one column, whose commas are then its own.
  return best === 0 ? '\t' : (candidates[fits.indexOf(best)] ?? ',')
}

/** Excel's own width. Blank cells after the last used one are no columns, but they take memory. */
const lineCellsMax = 16_384

/** Counted before the parser makes them, since one line of nothing but delimiters would fill the memory. */
function checkCellCount(text: string, delimiter: string, problems: Problems): void {
  const { cellsMax, columnsMax } = limits.sheet
  let [inFile, inLine, lineEnd] = [0, 0, -1]
  for (let at = text.indexOf(delimiter); at !== -1; at = text.indexOf(delimiter, at + 1)) {
    if (at > lineEnd) {
      const next = text.indexOf('\n', at)
      lineEnd = next === -1 ? text.length : next
      inLine = 0
    }
    inFile += 1
    inLine += 1
    if (inLine > lineCellsMax) throw problems.refusal('too-many-columns', { max: columnsMax })
    if (inFile > cellsMax) throw problems.refusal('too-many-cells', { max: cellsMax })
  }
}

function parse(text: string, delimiter: string, problems: Problems): Row[] {
  checkCellCount(text, delimiter, problems)
  const { rowsMax, columnsMax, cellLengthMax } = limits.sheet
  const rows: Row[] = []
  let number = 0
  Papa.parse<string[]>(text, {
    delimiter,
    newline: '\n',
    // The fast mode splits the whole text into lines before the first can be counted.
    fastMode: false,
    step({ data: cells, errors }) {
      number += 1
      if (errors.length > 0) throw problems.refusal('open-quote', { row: number })
      if (cells.some((cell) => cell.length > cellLengthMax))
        throw problems.refusal('too-long-cell', { max: cellLengthMax })
      if (cells.every(isBlank)) return
      if (cells.findLastIndex((cell) => cell !== '') >= columnsMax)
        throw problems.refusal('too-many-columns', { max: columnsMax })
      if (rows.push({ number, cells }) > rowsMax + headingRowsMax)
        throw problems.refusal('too-many-rows', { max: rowsMax })
    },
  })
  return rows
}

/** The rows that are not blank. */
export function readCsv(whole: string, score: HeadingScore, problems: Problems): Row[] {
  // Excel reads the delimiter from such a first line, and does not count it as a row.
  const [hint = '', hinted] = /^"?sep=(.)"?[,;\t ]*(?:\r\n?|\n)/i.exec(whole) ?? []
  // The parser allows spaces after a closing quote only before a line's end. Trimming would cut off empty tabbed cells.
  const text = `${whole.slice(hint.length).replace(/\r\n?/g, '\n')}\n`
  return parse(text, hinted ?? findDelimiter(text, score), problems)
}

/**
 * A comma file opened in French Excel lands in column A, cut at its semicolons, and is saved that way.
 * Gives its rows as they were meant, or the same rows if that is not what happened.
 */
export function splitFirstColumn(rows: Row[], score: HeadingScore, problems: Problems): Row[] {
  const [first, ...others] = rows[0]?.cells ?? []
  const heading = textOf(first)
  const isPacked = others.every(isBlank) && [',', ';'].some((mark) => score(heading.split(mark)) > 1)
  if (!isPacked) return rows

  const lines: string[] = []
  for (const { number, cells } of rows) {
    const used = cells.slice(0, cells.findLastIndex((cell) => !isBlank(cell)) + 1)
    lines[number - 1] = used.map((cell) => (typeof cell === 'string' ? cell : textOf(cell))).join(';')
  }
  return readCsv(lines.join('\n'), score, problems)
}
