import { mkdtempSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { CompiledCode } from './compiled-code'

test('compiled code is reused, mended when cut short, and never run for another version', () => {
  const folder = mkdtempSync(join(tmpdir(), 'hanout-code-'))
  onTestFinished(() => rmSync(folder, { recursive: true }))
  const kept = join(folder, 'compiled')
  const keptFiles = () => readdirSync(kept).map((name) => join(kept, name))
  function start() {
    const code = new CompiledCode(kept)
    const answer = code.load(join(folder, 'entry.js')).answer()
    code.keep()
    return answer
  }
  const writeVersion = (number) =>
    writeFileSync(join(folder, 'entry.js'), `exports.answer = () => require('./part.js') + ${number}`)
  writeFileSync(join(folder, 'part.js'), "module.exports = require('node:path').posix.sep")

  writeVersion(1)
  expect(start()).toBe('/1')
  const first = keptFiles()
  const written = first.map((file) => statSync(file).mtimeMs)
  expect(start()).toBe('/1')
  expect(first.map((file) => statSync(file).mtimeMs)).toEqual(written)

  // Of the same length, which is all that V8 itself compares.
  writeVersion(2)
  expect(start()).toBe('/2')
  expect(keptFiles()).toHaveLength(2)
  expect(keptFiles()).not.toEqual(first)

  for (const file of keptFiles()) writeFileSync(file, readFileSync(file).subarray(0, 40))
  expect(start()).toBe('/2')
})
