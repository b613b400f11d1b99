import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { rateRules } from '@server/rate-limits/rules'
import { limits } from '@shared/limits'

const units = { kB: 1024, MB: 1024 ** 2, GB: 1024 ** 3, MAD: 100, million: 1e6, hours: 60 }

/** `3 to 200` is 3 and 200, and `5 MB` is in bytes. */
const numbersIn = (text: string): number[] =>
  [...text.matchAll(/(\d+(?:,\d{3})*)(?: ([a-z]+))?/gi)].map(
    ([, digits, unit]) => Number(digits.replaceAll(',', '')) * (units[unit] ?? 1),
  )

/** The rows whose last cell names something in the code, each with the numbers in the cell before. */
const rows = readFileSync('docs/limits.md', 'utf8')
  .split('\n')
  .map((line) => /\|([^|]+)\| `([\w.]+)` +\|$/.exec(line))
  .filter((row) => row !== null)
  .map(([, limit, name]) => ({ name, numbers: numbersIn(limit) }))

const valuesOf = (value): number[] => (typeof value === 'object' ? Object.values(value) : [value])

test('docs/limits.md lists every limit and rate limit, with its value', () => {
  const code = { ...limits, ...rateRules }
  const lookUp = (name: string) => name.split('.').reduce((group, key) => group?.[key], code)
  expect(rows).toEqual(rows.map(({ name }) => ({ name, numbers: valuesOf(lookUp(name)) })))

  const listed = new Set(rows.map(({ name }) => name))
  const missing = Object.entries(code)
    .filter(([name]) => !listed.has(name))
    .flatMap(([name, value]) =>
      typeof value === 'object' ? Object.keys(value).map((key) => `${name}.${key}`) : name,
    )
  expect(missing.filter((name) => !listed.has(name))).toEqual([])
})
