/** The parts of a workbook that its sheets refer to. */
import { posix } from 'node:path'
import { limits } from '@shared/limits'
import type { Problems } from '../problems'
import { Archive, type XmlListener } from './archive'

export interface SheetEntry {
  name: string
  path: string
  isHidden: boolean
}

export interface Workbook {
  archive: Archive
  sheets: SheetEntry[]
  strings: string[]
  /** The number format of each cell style. */
  formats: string[]
  countsFrom1904: boolean
}

/** Gathers the text of a string, which may come in runs, without its phonetic guide. */
export class RichText implements XmlListener {
  private gathered = ''
  private isInText = false
  private isInGuide = false

  constructor(private readonly problems: Problems) {}

  open(name: string): void {
    if (name === 'rPh') this.isInGuide = true
    this.isInText = (name === 't' || name === 'v') && !this.isInGuide
  }

  text(text: string): void {
    if (!this.isInText) return
    this.gathered += text
    const max = limits.sheet.cellLengthMax
    if (this.gathered.length > max) throw this.problems.refusal('too-long-cell', { max })
  }

  close(name: string): void {
    if (name === 'rPh') this.isInGuide = false
    this.isInText = false
  }

  take(): string {
    const text = this.gathered
    this.gathered = ''
    if (!text.includes('_x')) return text
    return text.replace(/_x([0-9A-Fa-f]{4})_/g, (_, code: string) => String.fromCharCode(parseInt(code, 16)))
  }
}

interface Link {
  id?: string
  kind: string
  path: string
}

async function readLinks(archive: Archive, part: string): Promise<Link[]> {
  const { dir, base } = posix.parse(part)
  const links: Link[] = []
  await archive.read(posix.join(dir, '_rels', `${base}.rels`), {
    open(name, { Id: id, Type = '', Target = '' }) {
      if (name !== 'Relationship') return
      links.push({ id, kind: posix.basename(Type), path: posix.resolve('/', dir, Target).slice(1) })
    },
  })
  return links
}

async function readStrings(archive: Archive, path: string, problems: Problems): Promise<string[]> {
  const strings: string[] = []
  const string = new RichText(problems)
  await archive.read(path, {
    open: (name) => string.open(name),
    text: (text) => string.text(text),
    close(name) {
      if (name !== 'si') return string.close(name)
      const max = limits.sheet.cellsMax
      if (strings.push(string.take()) > max) throw problems.refusal('too-many-cells', { max })
    },
  })
  return strings
}

/** Of the formats that have a number and no code, only these change what a cell means. */
function builtInFormat(id: number): string {
  if (id === 9 || id === 10) return '0%'
  const isDate = (id >= 14 && id <= 22) || (id >= 45 && id <= 47)
  return isDate ? 'd' : ''
}

async function readFormats(archive: Archive, path: string): Promise<string[]> {
  const codes = new Map<string | undefined, string>()
  const formats: string[] = []
  let section = ''
  await archive.read(path, {
    open(name, { numFmtId, formatCode = '' }) {
      if (['numFmts', 'cellStyleXfs', 'cellXfs', 'dxfs'].includes(name)) section = name
      // Quoted words, colours and escaped letters are only shown: `0.00 "DH"` is no date.
      if (name === 'numFmt' && section === 'numFmts')
        codes.set(numFmtId, formatCode.replace(/"[^"]*"|\[[^\]]*\]|[\\_*].|General/gi, ''))
      if (name === 'xf' && section === 'cellXfs')
        formats.push(codes.get(numFmtId) ?? builtInFormat(Number(numFmtId)))
    },
  })
  return formats
}

export async function openWorkbook(bytes: Buffer, problems: Problems): Promise<Workbook> {
  const archive = await Archive.open(bytes, problems)
  if (archive.has('content.xml')) throw problems.refusal('other-format', { format: 'OpenDocument (.ods)' })
  if (archive.has('index/document.iwa')) throw problems.refusal('other-format', { format: 'Numbers' })
  if (archive.has('xl/workbook.bin')) throw problems.refusal('other-format', { format: 'Excel (.xlsb)' })
  if (archive.has('word/document.xml')) throw problems.refusal('no-spreadsheet', { format: 'Word' })
  if (!archive.has('_rels/.rels')) throw problems.refusal('zip')

  const main = (await readLinks(archive, '')).find((link) => link.kind === 'officeDocument')?.path ?? ''
  const links = await readLinks(archive, main)
  const sheets: SheetEntry[] = []
  let countsFrom1904 = false
  await archive.read(main, {
    open(name, attributes) {
      if (name === 'workbookPr') countsFrom1904 = ['1', 'true'].includes(attributes.date1904 ?? '')
      if (name !== 'sheet') return
      const id = Object.entries(attributes).find(([attribute]) => attribute.endsWith(':id'))?.[1]
      const link = links.find((other) => other.id === id && other.kind === 'worksheet')
      const isHidden = (attributes.state ?? 'visible') !== 'visible'
      if (link) sheets.push({ name: attributes.name ?? '', path: link.path, isHidden })
    },
  })

  const pathOf = (kind: string) => links.find((link) => link.kind === kind && archive.has(link.path))?.path
  const [stringsPath, stylesPath] = [pathOf('sharedStrings'), pathOf('styles')]
  const strings = stringsPath ? await readStrings(archive, stringsPath, problems) : []
  const formats = stylesPath ? await readFormats(archive, stylesPath) : []
  return { archive, sheets, strings, formats, countsFrom1904 }
}
