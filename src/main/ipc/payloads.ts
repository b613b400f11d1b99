import { z } from 'zod'
import { type Calls, commands } from '@shared/desktop/channels'
import { sharingPorts } from '@shared/desktop/sharing'

const text = (max: number) => z.string().max(max)
const requestId = text(64)
const apiPath = text(16_000)
const nothing = z.tuple([])

const upload = z.strictObject({ name: text(1000), type: text(200), bytes: z.instanceof(Uint8Array) })

const apiRequest = z.strictObject({
  method: z.enum(['GET', 'POST', 'PUT', 'DELETE']),
  path: apiPath,
  json: z.unknown().optional(),
  form: z.array(z.tuple([text(200), z.union([z.string(), upload])])).optional(),
  idempotencyKey: text(200).optional(),
  batch: text(24).optional(),
})

// Only the shape: the server holds the rules, and words its refusals.
const newShop = z.strictObject({
  shopName: z.string(),
  name: z.string(),
  email: z.string(),
  password: z.string(),
})

/** The arguments that each call accepts. A window's word is never taken for their types. */
const payloads: { [Name in keyof Calls]: z.ZodType<Parameters<Calls[Name]>> } = {
  request: z.tuple([requestId, apiRequest]),
  cancelRequest: z.tuple([requestId]),
  currentServer: nothing,
  setPreference: z.tuple([text(400), text(100_000)]),
  signOut: nothing,
  shopsOverview: nothing,
  createShop: z.tuple([newShop]),
  openOwnShop: nothing,
  openDemo: nothing,
  connect: z.tuple([z.string(), text(100).optional()]),
  forgetServer: z.tuple([z.string()]),
  restartShop: nothing,
  leaveShop: nothing,
  sharingState: nothing,
  setSharing: z.tuple([z.boolean(), z.int().min(sharingPorts.min).max(sharingPorts.max)]),
  openLog: nothing,
  diagnostics: nothing,
  openPreview: z.tuple([text(2000).regex(/^\/(?![/\\])/)]),
  refreshPreview: nothing,
  setUnsavedWork: z.tuple([z.boolean()]),
  offerCommands: z.tuple([z.array(z.enum(commands))]),
  notify: z.tuple([text(200), text(1000)]),
  download: z.tuple([requestId, apiPath, text(1000)]),
  cancelDownload: z.tuple([requestId]),
  saveFile: z.tuple([upload]),
  chooseFolder: nothing,
  chooseBackup: z.tuple([text(200).nullable()]),
  restoreBackup: nothing,
  savePdf: z.tuple([text(1000)]),
  print: z.tuple([z.enum(['a4', 'label'])]),
  followEvents: nothing,
  stopEvents: nothing,
  isKiosk: nothing,
  setKiosk: z.tuple([z.boolean(), z.string(), z.string()]),
}

export function parsePayload<Name extends keyof Calls>(
  name: Name,
  args: unknown[],
): Parameters<Calls[Name]> | undefined {
  const schema: z.ZodType<Parameters<Calls[Name]>> = payloads[name]
  return schema.safeParse(args).data
}
