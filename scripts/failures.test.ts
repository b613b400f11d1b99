import { resolve } from 'node:path'
import { expect, test } from 'vitest'
import { playwrightFailures, vitestFailures } from './failures.mjs'

test('a failed test and a file that does not load are named, each on one line', () => {
  const passed = { status: 'passed', title: 'adds', failureMessages: [] }
  const failed = { status: 'failed', title: 'rounds', failureMessages: ['expected 1\n  to be 2'] }
  const testResults = [
    { name: resolve('sums.test.ts'), status: 'failed', message: '', assertionResults: [passed, failed] },
    { name: resolve('torn.test.ts'), status: 'failed', message: 'Unexpected token', assertionResults: [] },
    { name: resolve('fine.test.ts'), status: 'passed', message: '', assertionResults: [passed] },
  ]
  expect(vitestFailures({ testResults })).toEqual([
    'FAILED sums.test.ts › rounds: expected 1 to be 2',
    'FAILED torn.test.ts: Unexpected token',
  ])
})

test('a time-out is named with the line that it cut short, and so is an error outside any test', () => {
  const errors = [
    { message: '\u001b[31mTest timeout exceeded.\u001b[39m' },
    { message: 'Target closed', location: { file: resolve('steps.ts'), line: 12 } },
  ]
  const specs = [
    { file: 'app.spec.ts', title: 'opens', tests: [{ status: 'expected', results: [{ errors: [] }] }] },
    { file: 'app.spec.ts', title: 'quits', tests: [{ status: 'unexpected', results: [{ errors }] }] },
  ]
  const report = { suites: [{ suites: [{ specs }] }], errors: [{ message: 'Worker teardown timeout' }] }
  expect(playwrightFailures(report)).toEqual([
    'FAILED app.spec.ts › quits (steps.ts:12): Test timeout exceeded.',
    'FAILED outside a test: Worker teardown timeout',
  ])
})
