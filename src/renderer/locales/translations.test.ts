import { readdirSync, readFileSync } from 'node:fs'
import { describe, expect, test } from 'vitest'
import { type Language, languages } from '@shared/languages'

type Words = Record<string, string>

const pluralSuffix = /_(zero|one|two|few|many|other)$/

function flatten(tree: object, prefix = ''): Words {
  const entries = Object.entries(tree).flatMap(([key, value]) =>
    typeof value === 'object' ? Object.entries(flatten(value, `${prefix}${key}.`)) : [[prefix + key, value]],
  )
  return Object.fromEntries(entries)
}

const placeholdersIn = (text: string) => [...text.matchAll(/{{\s*(\w+)/g)].map(([, name]) => name)

/** What is wrong with one language's words, measured against the English. */
function faultsOf(words: Words, english: Words, language: Language): string[] {
  const forms = new Intl.PluralRules(language).resolvedOptions().pluralCategories
  const sources = new Map<string, string>()
  for (const [key, text] of Object.entries(english)) {
    const stem = key.replace(pluralSuffix, '')
    if (stem === key) sources.set(key, text)
    else for (const form of forms) sources.set(`${stem}_${form}`, english[`${stem}_other`] ?? text)
  }

  const faults: string[] = []
  for (const [key, source] of sources) {
    const text = words[key]
    if (!text?.trim()) {
      faults.push(`${key} is missing`)
      continue
    }
    const given = placeholdersIn(source)
    const used = placeholdersIn(text)
    // "One product" and the Arabic dual say their number in a word.
    const needed = /_(zero|one|two)$/.test(key) ? given.filter((name) => name !== 'count') : given
    for (const name of needed) if (!used.includes(name)) faults.push(`${key} lacks {{${name}}}`)
    for (const name of used) if (!given.includes(name)) faults.push(`${key} has an unknown {{${name}}}`)
  }
  for (const key of Object.keys(words)) {
    // i18next takes a form for zero in every language.
    if (!sources.has(key.replace(/_zero$/, '_other'))) faults.push(`${key} is not in English`)
  }
  return faults
}

const read = (path: string): Words => flatten(JSON.parse(readFileSync(path, 'utf8')))

const namespaces = new Set<string>(
  languages.flatMap((language) => readdirSync(`src/renderer/locales/${language}`)),
)
const files = [
  ...[...namespaces].map((file) => `src/renderer/locales/*/${file}`),
  'src/main/locales/*.json',
  'src/server/locales/*.json',
]

describe.each(files)('%s', (file) => {
  test.each(languages)('is complete in %s', (language) => {
    expect(faultsOf(read(file.replace('*', language)), read(file.replace('*', 'en')), language)).toEqual([])
  })
})

test('the check sees a missing key, plural form or placeholder, and a stray key', () => {
  const english = { save: 'Save', hello: 'Hello {{name}}', rows_one: 'A row', rows_other: '{{count}} rows' }
  const french = {
    hello: 'Salut {{nom}}',
    rows_one: 'Une ligne',
    rows_other: '{{count}} lignes',
    old: 'Vieux',
  }
  expect(faultsOf(french, english, 'fr')).toEqual([
    'save is missing',
    'hello lacks {{name}}',
    'hello has an unknown {{nom}}',
    'rows_many is missing',
    'old is not in English',
  ])
})
