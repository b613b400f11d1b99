/** Packages that our libraries name and never run here. Left in, each launch would spend time reading them. */
import type { Plugin } from 'vite'

/** Fastify requires these only for its own validation, logging and injected requests. */
export const neverRequired = [
  '@fastify/ajv-compiler',
  '@fastify/fast-json-stringify-compiler',
  'light-my-request',
  'pino',
]

const emptyModule = '\0no-validator'

/** electron-store always loads a validator, and uses it only when given a schema. Our settings are checked by zod. */
export const withoutStoreValidator: Plugin = {
  name: 'without-store-validator',
  enforce: 'pre',
  resolveId: (id, importer) =>
    id.startsWith('ajv') && importer?.includes('/node_modules/conf/') ? emptyModule : undefined,
  load: (id) =>
    id === emptyModule ? 'export const Ajv2020 = undefined; export default undefined' : undefined,
}
