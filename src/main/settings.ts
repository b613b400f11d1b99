import Store from 'electron-store'
import { z } from 'zod'
import { dialects } from '@shared/desktop/shops'
import { profileFolder } from './profile'

const server = z.object({
  url: z.url({ protocol: /^https?$/ }),
  dialect: z.enum(dialects).default('hanout'),
  name: z.string().optional(),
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
  previewWindow: windowPlace,
  saveFolder: z.string(),
  isKiosk: z.boolean(),
}
type Settings = { [Key in keyof typeof shapes]: z.infer<(typeof shapes)[Key]> }
const schemas: { [Key in keyof Settings]: z.ZodType<Settings[Key]> } = shapes

const store = new Store({ cwd: profileFolder, name: 'settings', clearInvalidConfig: true })

/** Plain settings, never a secret. One that is damaged reads as unset, and the others are kept. */
export const settings = {
  get<Key extends keyof Settings>(key: Key): Settings[Key] | undefined {
    return schemas[key].safeParse(store.get(key)).data
  },
  set<Key extends keyof Settings>(key: Key, value: Settings[Key] | undefined): void {
    if (value === undefined) store.delete(key)
    else store.set(key, value)
  },
}
