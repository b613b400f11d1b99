import { existsSync, readdirSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import sharp from 'sharp'
import { expect, onTestFinished, vi } from 'vitest'
import { addStaff } from '@server/accounts/staff'
import { serveShop } from '@server/serve'
import { openShop } from '@server/shop'
import { Client, password } from '../support/client'
import { adminEmail, scratchFolder } from '../support/served-shop'
import { dropDatabaseOf, placeOf } from '../support/test-database'

export const unknownId = 'f'.repeat(24)

/** An empty shop on loopback for the length of one test, which fails if the server logs a bug. */
export async function startEmptyShop({ services = {}, dataDir = scratchFolder(), ...options } = {}) {
  const shop = await openShop({ ...placeOf(dataDir), ...services })
  const bugs = []
  const log = { error: (...cause) => bugs.push(cause) }
  const server = await serveShop(shop, { port: 0, host: '127.0.0.1', log, ...options })
  onTestFinished(async () => {
    await server.close()
    await shop.close()
    dropDatabaseOf(dataDir)
    rmSync(dataDir, { recursive: true, force: true })
    expect(bugs).toEqual([])
  })

  const photos = join(dataDir, 'photos')
  return {
    ...server,
    shop,
    dataDir,
    bugs,
    visitor: new Client(server.url),
    storedPhotos: () =>
      existsSync(photos)
        ? readdirSync(photos, { recursive: true }).filter((name) => /\./.test(String(name)))
        : [],
  }
}

export async function startShop(options = {}) {
  const started = await startEmptyShop(options)
  await addStaff(started.shop, { name: 'Owner', email: adminEmail, role: 'admin', password })
  return { ...started, admin: await started.visitor.signIn(adminEmail) }
}

/** Stops the clock at an instant, for the rest of the test. */
export function setClock(instant: string | number) {
  vi.setSystemTime(new Date(instant))
  onTestFinished(() => void vi.useRealTimers())
}

export const plainImage = (background: string, width = 400, height = 300) =>
  sharp({ create: { width, height, channels: 4, background } })

export const pictureOf = async (color: string) =>
  new File([await plainImage(color).png().toBuffer()], 'photo.png', { type: 'image/png' })

/** A multipart form. A list becomes a repeated field. */
export function formOf(fields) {
  const form = new FormData()
  for (const [name, value] of Object.entries(fields)) {
    for (const item of [value].flat()) form.append(name, item)
  }
  return form
}

export const firstError = ({ status, body }) => [status, body.errors?.[0].path, body.errors?.[0].msg]

/** For what the server does in the background, at its own pace. */
export const eventually = (read) => expect.poll(read, { timeout: 20_000 })
