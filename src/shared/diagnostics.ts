/** A report for whoever helps with a fault. It may be pasted anywhere, so it names nobody. */
import type { ApiRequest, ApiResult } from './transport'

export interface Diagnostics {
  facts: Record<string, string>
  /** Oldest first, each through `withoutPersonalData`. */
  log: string[]
}

export const logEntriesKept = 50
const framesKept = 6
const headlineLengthMax = 200

const errorKinds =
  /\b(?:[A-Za-z]*Error|(?:SQLITE|ERR|FST_ERR)_[A-Z_]+|E(?:ACCES|ADDRINUSE|BUSY|CONNREFUSED|CONNRESET|DQUOT|FBIG|IO|MFILE|NOENT|NOSPC|NOTFOUND|PERM|ROFS|TIMEDOUT))\b/g
const stackFrame =
  /^\s+at (?:((?:async |new )?[\w$.#<>]+)(?: \[as \w+\])? \()?.*?([\w.-]+:\d+:\d+)\)?(?: \{)?$/
const route = /^(?:GET|HEAD|POST|PUT|DELETE) \/[\w/:.*-]* failed$/

/** Our own words, less any path, address or long number that was set among them. */
function maskHeadline(headline: string): string {
  // A route is logged as its pattern, which holds none of a request's values.
  if (route.test(headline)) return headline
  return headline
    .replace(/\S*[/\\](?:.*[/\\])?\S*/, '<path>')
    .replace(/\S+@\S+/g, '<email>')
    .replace(/\b\d{1,3}(?:\.\d{1,3}){3}\b/g, '<address>')
    .replace(/\+?\d(?: ?\d){7,}/g, '<number>')
    .replace(/[\w-]{24,}/g, '<id>')
    .slice(0, headlineLengthMax)
}

/**
 * An error's message can quote anything that was typed, and no pattern finds a name. So only what is known to be
 * harmless is kept: the words before the first colon, the kinds and codes of the errors, and the places in the code.
 */
export function withoutPersonalData(entry: string): string {
  const [headline = ''] = entry.split(/: |\r?\n/, 1)
  const rest = entry.slice(headline.length).split(/\r?\n/)
  const frames = rest.flatMap((line) => {
    const [, caller, place] = stackFrame.exec(line) ?? []
    return place ? `    at ${caller ? `${caller} (${place})` : place}` : []
  })
  const message = rest.filter((line) => !stackFrame.test(line)).join('\n')
  const kinds = [...new Set(message.match(errorKinds))].join(', ')
  return [[maskHeadline(headline), kinds].filter(Boolean).join(': '), ...frames.slice(0, framesKept)].join(
    '\n',
  )
}

function writeSection(title: string, { facts, log }: Diagnostics): string {
  const lines = Object.entries(facts).map(([name, value]) => `${name}: ${value}`)
  return [`## ${title}`, ...lines, ...(log.length > 0 ? ['', ...log] : [])].join('\n')
}

const serverPatienceMs = 3000

type Send = (request: ApiRequest, options: { signal: AbortSignal }) => Promise<ApiResult> | undefined

/** A report is most needed when the server is down, so its part may be missing. */
async function askServer(send: Send): Promise<Diagnostics> {
  const signal = AbortSignal.timeout(serverPatienceMs)
  const answer = await send({ method: 'GET', path: '/diagnostics' }, { signal })
  const missing = (reason: string): Diagnostics => ({ facts: { 'No report': reason }, log: [] })
  if (!answer) return missing('no shop is open')
  if (!answer.ok) return missing(answer.code)
  const { data } = (answer.body ?? {}) as { data?: Partial<Diagnostics> }
  return data?.facts && Array.isArray(data.log)
    ? { facts: data.facts, log: data.log }
    : missing(`HTTP ${answer.status}`)
}

export async function writeDiagnostics(app: Diagnostics, send: Send): Promise<string> {
  const title = `# Hanout diagnostics, ${new Date().toISOString()}`
  return [title, writeSection('App', app), writeSection('Server', await askServer(send))].join('\n\n')
}
