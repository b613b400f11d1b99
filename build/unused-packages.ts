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

/** Node's own modules that a package loads for features which we leave off. */
const unusedNodeModules = [
  { by: 'fastify', of: /require\('node:(https|http2)'\)/g },
  { by: 'electron-log', of: /require\('(https?|child_process)'\)/g },
]

export const withoutUnusedNodeModules: Plugin = {
  name: 'without-unused-node-modules',
  transform(code, id) {
    const unused = unusedNodeModules.find(({ by }) => id.includes(`/node_modules/${by}/`))
    return unused && code.replaceAll(unused.of, 'undefined')
  },
}

/** Of the world's time zones, the calendar needs one. */
export const withoutOtherZones: Plugin = {
  name: 'without-other-zones',
  transform: {
    filter: { id: /moment-timezone-with-data/ },
    handler(code) {
      const zoneOrLink = /^\t{3}"[^"]+\|[^"]*",?\n/gm
      const isMorocco = (line: string): boolean => /"Africa\/Casablanca\|[+-]/.test(line)
      if (!isMorocco(code)) this.error("Morocco's time zone is not where it is expected")
      return code.replaceAll(zoneOrLink, (line) => (isMorocco(line) ? line : ''))
    },
  },
}
