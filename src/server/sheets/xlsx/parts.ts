/** What a written workbook needs around its sheets. */
import type { ColumnKind } from '../sheet'

const declaration = '<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\n'
const schemas = 'http://schemas.openxmlformats.org'
const relationships = `${schemas}/officeDocument/2006/relationships`
const contentType = 'application/vnd.openxmlformats-officedocument.spreadsheetml'

export const startOfPart = (root: string): string =>
  `${declaration}<${root} xmlns="${schemas}/spreadsheetml/2006/main" xmlns:r="${relationships}">`

const entities: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' }

/** What XML cannot hold, Excel writes as `_x000D_`; so text that looks like that needs the same. */
export const escapeXml = (text: string): string =>
  text.replace(
    /[&<>"\ufffe\uffff]|[^\P{Cc}\n\t]|_(?=x[0-9A-Fa-f]{4})/gu,
    (character) =>
      entities[character] ?? `_x${character.charCodeAt(0).toString(16).toUpperCase().padStart(4, '0')}_`,
  )

// Excel's own formats, which it shows in the reader's region.
const formatIds = { text: 0, code: 49, count: 1, number: 0, money: 4, day: 14, time: 22, heading: 0 }
const styles = Object.keys(formatIds)

export const styleOf = (kind: ColumnKind | 'heading'): number => styles.indexOf(kind)

function stylesXml(): string {
  const font = '<sz val="11"/><name val="Calibri"/>'
  const cellStyles = Object.entries(formatIds).map(([style, id]) => {
    const look = Number(style === 'heading')
    return `<xf numFmtId="${id}" fontId="${look}" fillId="${look * 2}" borderId="0" xfId="0" applyNumberFormat="1" applyFont="1" applyFill="1"/>`
  })
  return [
    startOfPart('styleSheet'),
    `<fonts count="2"><font>${font}</font><font><b/>${font}</font></fonts>`,
    '<fills count="3"><fill><patternFill patternType="none"/></fill><fill><patternFill patternType="gray125"/></fill>',
    '<fill><patternFill patternType="solid"><fgColor rgb="FFE6F0EA"/></patternFill></fill></fills>',
    '<borders count="1"><border><left/><right/><top/><bottom/><diagonal/></border></borders>',
    '<cellStyleXfs count="1"><xf numFmtId="0" fontId="0" fillId="0" borderId="0"/></cellStyleXfs>',
    `<cellXfs count="${cellStyles.length}">${cellStyles.join('')}</cellXfs>`,
    '<cellStyles count="1"><cellStyle name="Normal" xfId="0" builtinId="0"/></cellStyles></styleSheet>',
  ].join('')
}

export const sheetPath = (index: number): string => `xl/worksheets/sheet${index + 1}.xml`

function linksXml(links: { kind: string; target: string }[]): string {
  const items = links.map(
    ({ kind, target }, at) =>
      `<Relationship Id="rId${at + 1}" Type="${relationships}/${kind}" Target="${target}"/>`,
  )
  return `${declaration}<Relationships xmlns="${schemas}/package/2006/relationships">${items.join('')}</Relationships>`
}

function contentTypesXml(sheetPaths: string[]): string {
  const part = (path: string, type: string): string =>
    `<Override PartName="/${path}" ContentType="${contentType}.${type}+xml"/>`
  return [
    `${declaration}<Types xmlns="${schemas}/package/2006/content-types">`,
    '<Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>',
    '<Default Extension="xml" ContentType="application/xml"/>',
    part('xl/workbook.xml', 'sheet.main'),
    part('xl/styles.xml', 'styles'),
    ...sheetPaths.map((path) => part(path, 'worksheet')),
    '</Types>',
  ].join('')
}

/** Path to content. */
export function fixedParts(sheetNames: string[]): Record<string, string> {
  const paths = sheetNames.map((_, index) => sheetPath(index))
  const sheets = sheetNames.map(
    (name, at) => `<sheet name="${escapeXml(name)}" sheetId="${at + 1}" r:id="rId${at + 1}"/>`,
  )
  return {
    '[Content_Types].xml': contentTypesXml(paths),
    '_rels/.rels': linksXml([{ kind: 'officeDocument', target: 'xl/workbook.xml' }]),
    'xl/workbook.xml': `${startOfPart('workbook')}<bookViews><workbookView/></bookViews><sheets>${sheets.join('')}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': linksXml([
      ...paths.map((path) => ({ kind: 'worksheet', target: path.replace('xl/', '') })),
      { kind: 'styles', target: 'styles.xml' },
    ]),
    'xl/styles.xml': stylesXml(),
  }
}
