/** Packages that our libraries name and never run here. Left in, each launch would spend time reading them. */
import type { Plugin } from 'vite'

/** Fastify requires these only for its own validation, logging and injected requests. */
export const neverRequired = [
  '@fastify/ajv-compiler',
  '@fastify/fast-json-stringify-compiler',
  'light-my-request',
  'pino',
]

/** What a package imports and never uses here, and the names that it expects from them. */
const unusedImports = [
  // electron-store validates and migrates only when told how. Our settings are checked by zod.
  { by: 'conf', of: /^(ajv|semver)/, code: 'export const Ajv2020 = undefined; export default undefined' },
  // Axios is given the standard FormData, no proxy, and no redirect to follow.
  {
    by: 'axios',
    of: /^(form-data|https-proxy-agent|follow-redirects)$/,
    code: 'export default class Unused {}',
  },
  // The command palette lies in Ant Design's dialog.
  {
    by: 'cmdk',
    of: /^@radix-ui\/react-dialog$/,
    code: 'export let Root, Portal, Overlay, Content',
  },
]

const standInFor = (by: string): string => `\0unused-by-${by}`

export const withoutUnusedImports: Plugin = {
  name: 'without-unused-imports',
  enforce: 'pre',
  resolveId(id, importer) {
    const unused = unusedImports.find(
      ({ by, of }) => of.test(id) && importer?.includes(`/node_modules/${by}/`),
    )
    return unused && standInFor(unused.by)
  },
  load: (id) => unusedImports.find(({ by }) => id === standInFor(by))?.code,
}

/** Work that a package does in Node for features which we leave off, and what takes its place. */
const unusedWork = [
  { in: 'fastify/', of: /require\('node:(https|http2)'\)/g, code: 'undefined' },
  { in: 'electron-log/', of: /require\('(https?|child_process)'\)/g, code: 'undefined' },
  { in: 'axios/', of: /import http2 from 'http2'/g, code: 'const http2 = undefined' },
  // Naming a class of `fetch` has Node load all of it. Axios also knows a form by its tag, and finds adapters when asked.
  { in: 'axios/lib/utils.js', of: /\bG\.FormData\b/g, code: 'undefined' },
  { in: 'axios/lib/adapters/fetch.js', of: /(?<=const adapter = )getFetch\(\)/g, code: 'undefined' },
  // The router would compile a function for each short piece of a path, where it searches for a long one.
  { in: 'find-my-way/lib/node.js', of: /(?<=LONG_PREFIX_MIN_LENGTH = )\d+/g, code: '2' },
]

/** A pattern that an upgrade has outdated changes nothing: the start is then merely slower. */
export const withoutUnusedWork: Plugin = {
  name: 'without-unused-work',
  transform(source, id) {
    const changes = unusedWork.filter((work) => id.includes(`/node_modules/${work.in}`))
    if (changes.length === 0) return undefined
    return changes.reduce((changed, { of, code }) => changed.replaceAll(of, code), source)
  },
}
