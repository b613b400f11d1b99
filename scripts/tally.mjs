/** @typedef {{ passed: number, failed: number, skipped: number }} Tally */

/**
 * A file that cannot even be loaded has no failed test to count, so it counts as one itself.
 * @param {{
 *   numPassedTests: number, numFailedTests: number, numPendingTests: number, numTodoTests: number,
 *   testResults: { status: string, assertionResults: { status: string }[] }[],
 * }} report
 * @returns {Tally}
 */
export function tallyVitest(report) {
  const brokenFiles = report.testResults.filter(
    (file) => file.status === 'failed' && !file.assertionResults.some((test) => test.status === 'failed'),
  )
  return {
    passed: report.numPassedTests,
    failed: report.numFailedTests + brokenFiles.length,
    skipped: report.numPendingTests + report.numTodoTests,
  }
}

/**
 * A test that passed only when retried has failed.
 * @param {{ stats: { expected: number, unexpected: number, flaky: number, skipped: number }, errors: unknown[] }} report
 * @returns {Tally}
 */
export function tallyPlaywright({ stats, errors }) {
  return {
    passed: stats.expected,
    failed: stats.unexpected + stats.flaky + errors.length,
    skipped: stats.skipped,
  }
}

/**
 * A runner that left no report, or that failed while its report shows no failure, counts as one failure.
 * @param {Tally | undefined} tally
 * @param {number} exitCode
 * @returns {Tally}
 */
export function countCrash(tally, exitCode) {
  if (!tally) return { passed: 0, failed: 1, skipped: 0 }
  return exitCode === 0 ? tally : { ...tally, failed: Math.max(tally.failed, 1) }
}

/** @param {Tally[]} tallies */
export function summary(tallies) {
  /** @param {keyof Tally} outcome */
  const total = (outcome) => tallies.reduce((sum, tally) => sum + tally[outcome], 0)
  const line = `${total('passed')} passed, ${total('failed')} failed`
  return total('skipped') > 0 ? `${line}, ${total('skipped')} skipped` : line
}
