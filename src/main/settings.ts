import { isDeepStrictEqual } from 'node:util'
import Store from 'electron-store'
import { z } from 'zod'
import { sharingPorts } from '@shared/desktop/sharing'
import { dialects } from '@shared/desktop/shops'
import { log } from './log'
import { profileFolder } from './profile'

// Main checks few values, so compiling a schema would cost more than it saves.
z.config({ jitless: true })

const server = z.object({
  url: z.url({ protocol: /^https?$/ }),
  dialect: z.enum(dialects).default('hanout'),
  name: z.string().optional(),
  certificate: z.string().optional(),
})
const shopChoice = z.union([
  z.object({ kind: z.literal('own') }),
  z.object({ kind: z.literal('demo') }),
  server.extend({ kind: z.literal('server') }),
])
const preferences = z.record(z.string(), z.string())
const windowPlace = z.object({
  bounds: z.object({ x: z.int(), y: z.int(), width: z.int(), height: z.int() }),
  isMaximized: z.boolean(),
})

const shapes = {
  currentShop: shopChoice,
  ownShopName: z.string(),
  servers: z.array(server),
  officePreferences: preferences,
  previewPreferences: preferences,
  officeWindow: windowPlace,
  officePath: z.string().regex(/^\/admin(\/|\?|$)/),
  previewWindow: windowPlace,
  saveFolder: z.string(),
  isKiosk: z.boolean(),
  deviceSeed: z.string(),
  isShared: z.boolean(),
  sharingPort: z.int().min(sharingPorts.min).max(sharingPorts.max),
}
type Settings = { [Key in keyof typeof shapes]: z.infer<(typeof shapes)[Key]> }
const schemas: { [Key in keyof Settings]: z.ZodType<Settings[Key]> } = shapes

const store = new Store({ cwd: profileFolder, name: 'settings', clearInvalidConfig: true })

/** The store reads its file at every `get`, and only this process writes it. */
const stored: Record<string, unknown> = store.store

/** Plain settings, never a secret. One that is damaged reads as unset, and the others are kept. */
export const settings = {
  get<Key extends keyof Settings>(key: Key): Settings[Key] | undefined {
    return schemas[key].safeParse(stored[key]).data
  },
  set<Key extends keyof Settings>(key: Key, value: Settings[Key] | undefined): void {
    if (isDeepStrictEqual(stored[key], value)) return
    stored[key] = value
    try {
      if (value === undefined) store.delete(key)
      else store.set(key, value)
    } catch (error) {
      // On a full disk it holds until the app quits. Failing here would keep the shop from saying what is wrong.
      log.warn(`A setting could not be saved: ${String(error)}`)
    }
  },
}
