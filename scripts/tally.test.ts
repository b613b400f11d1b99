import { expect, test } from 'vitest'
import { countCrash, summary, tallyPlaywright, tallyVitest } from './tally.mjs'

test('a test file that does not load counts as a failure', () => {
  const report = {
    numPassedTests: 3,
    numFailedTests: 1,
    numPendingTests: 1,
    numTodoTests: 0,
    testResults: [
      { status: 'failed', assertionResults: [{ status: 'failed' }] },
      { status: 'failed', assertionResults: [] },
    ],
  }
  expect(tallyVitest(report)).toEqual({ passed: 3, failed: 2, skipped: 1 })
})

test('a flaky test and an error outside any test count as failures', () => {
  const report = { stats: { expected: 4, unexpected: 1, flaky: 1, skipped: 0 }, errors: [{}] }
  expect(tallyPlaywright(report)).toEqual({ passed: 4, failed: 3, skipped: 0 })
})

test('a runner that crashes is never summed up as a pass', () => {
  const clean = { passed: 5, failed: 0, skipped: 0 }
  expect(summary([countCrash(clean, 0)])).toBe('5 passed, 0 failed')
  expect(summary([countCrash(clean, 1), countCrash(undefined, 0)])).toBe('5 passed, 2 failed')
  expect(summary([clean, { passed: 0, failed: 0, skipped: 9 }])).toBe('5 passed, 0 failed, 9 skipped')
})
