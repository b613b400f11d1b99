import { existsSync, readFileSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'

/** Each page, with the file that its names belong to until it cites another. */
const pages = {
  staff: '',
  limits: '',
  backups: '',
  faults: '',
  privacy: '',
  sharing: 'tests/desktop/sharing.spec.ts',
  security: 'tests/desktop/security.spec.ts',
}

/** The cells under a heading "Test". */
function citationsOn(page: string): string[] {
  const tables = readFileSync(`docs/${page}.md`, 'utf8').match(/(^\|.*\n)+/gm) ?? []
  return tables
    .map((table) =>
      table
        .trim()
        .split('\n')
        .map((row) => row.split('|').at(-2).trim()),
    )
    .filter(([heading]) => heading === 'Test')
    .flatMap((cells) => cells.slice(2))
}

/** Names are in quotes, or else follow their file after a colon. A long one is cited by its beginning. */
function namesIn(text: string): string[] {
  const quoted = [...text.matchAll(/"([^"]+)"/g)].map(([, name]) => name)
  const names = quoted.length === 0 && text.startsWith(':') ? text.slice(1).split(';') : quoted
  return names.map((name) => name.replace('…', '').trim()).filter((name) => name && name !== 'every test')
}

test.each(Object.entries(pages))('every test that docs/%s.md names exists', (page, usualFile) => {
  const citations = citationsOn(page)
  expect(citations).not.toEqual([])
  const missing = []
  let file = usualFile

  for (const citation of citations) {
    if (/^("|Desktop)/.test(citation)) file = usualFile
    for (const [index, part] of citation.split('`').entries()) {
      if (index % 2 === 1) {
        file = ['.', 'tests', 'tests/api'].map((root) => join(root, part)).find(existsSync)
        if (!file) missing.push(part)
      } else if (file && statSync(file).isFile()) {
        const source = readFileSync(file, 'utf8')
        missing.push(...namesIn(part).filter((name) => !source.includes(name)))
      }
    }
  }
  expect(missing).toEqual([])
})
