/** One line for each failure in a runner's report, for whoever sees only the end of a long log. */
import { relative } from 'node:path'
import { stripVTControlCharacters } from 'node:util'

const causeLength = 300

/**
 * `.ci/run` finds these lines by their first word.
 * @param {string} name
 * @param {string} [message]
 */
function failure(name, message = '') {
  const cause = stripVTControlCharacters(message).replaceAll(/\s+/g, ' ').trim()
  return `FAILED ${name}: ${cause.slice(0, causeLength)}`
}

/**
 * @param {{ testResults: {
 *   name: string, status: string, message: string,
 *   assertionResults: { status: string, title: string, failureMessages: string[] }[],
 * }[] }} report
 */
export function vitestFailures({ testResults }) {
  return testResults
    .filter(({ status }) => status === 'failed')
    .flatMap(({ name, message, assertionResults }) => {
      const file = relative('.', name)
      const failed = assertionResults.filter(({ status }) => status === 'failed')
      if (failed.length === 0) return failure(file, message)
      return failed.map(({ title, failureMessages }) => failure(`${file} › ${title}`, failureMessages[0]))
    })
}

/** @typedef {{ message?: string, location?: { file: string, line: number } }} Fault */
/** @typedef {{ status: string, results: { errors: Fault[] }[] }} Run */
/** @typedef {{ specs?: { file: string, title: string, tests: Run[] }[], suites?: Suite[] }} Suite */

/**
 * @param {Suite} suite
 * @returns {string[]}
 */
function suiteFailures({ specs = [], suites = [] }) {
  const own = specs.flatMap(({ file, title, tests }) =>
    tests
      .filter(({ status }) => status === 'unexpected' || status === 'flaky')
      .map(({ results }) => {
        const faults = results.flatMap(({ errors }) => errors)
        // A time-out has no place of its own. The call that it cut short has.
        const location = faults.find((fault) => fault.location)?.location
        const place = location ? ` (${relative('.', location.file)}:${location.line})` : ''
        return failure(`${file} › ${title}${place}`, faults[0]?.message)
      }),
  )
  return [...own, ...suites.flatMap(suiteFailures)]
}

/** @param {Suite & { errors: Fault[] }} report */
export function playwrightFailures(report) {
  return [...suiteFailures(report), ...report.errors.map(({ message }) => failure('outside a test', message))]
}
