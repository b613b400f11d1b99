import { createHash } from 'node:crypto'
import { mkdir, readFile, rm, writeFile } from 'node:fs/promises'
import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { safeStorage } from 'electron'
import { log } from '../log'
import { profileFolder } from '../profile'

/** Keeps one secret for each shop, across restarts. Any call may throw. */
export interface Vault {
  read(shop: string): Promise<string | null>
  write(shop: string, secret: string): Promise<void>
  remove(shop: string): Promise<unknown>
}

/** The best vault that works on this computer, if any does. */
export async function findVault(): Promise<Vault | undefined> {
  for (const [name, open] of Object.entries({ keytar: keytarVault, safeStorage: safeStorageVault })) {
    try {
      const vault = await open()
      log.info(`Sign-ins are kept with ${name}`)
      return vault
    } catch (error) {
      log.warn(`${name} is not available: ${String(error)}`)
    }
  }
  return undefined
}

const service = 'Hanout'

async function keytarVault(): Promise<Vault> {
  const { default: keytar } = await import('keytar')
  // The keychain is shared by every profile folder of this user.
  const account = (shop: string): string => `${shop} in ${profileFolder}`
  // keytar loads even where no secret service runs; only a call shows it.
  await keytar.getPassword(service, account('probe'))
  return {
    read: (shop) => keytar.getPassword(service, account(shop)),
    write: (shop, secret) => keytar.setPassword(service, account(shop), secret),
    remove: (shop) => keytar.deletePassword(service, account(shop)),
  }
}

/** Files in the profile, encrypted with a key that the system's keychain holds. */
async function safeStorageVault(): Promise<Vault> {
  // Older versions of Electron have only the synchronous calls, and do not name their backend.
  const newer: Partial<typeof safeStorage> = safeStorage
  const isAvailable = (await newer.isAsyncEncryptionAvailable?.()) ?? safeStorage.isEncryptionAvailable()
  const isPlainText = newer.getSelectedStorageBackend?.() === 'basic_text'
  if (!isAvailable || isPlainText) throw new Error('The system has no keychain to hold its key')

  const folder = join(profileFolder, 'sign-ins')
  const fileOf = (shop: string): string => join(folder, createHash('sha256').update(shop).digest('hex'))
  return {
    async read(shop) {
      if (!existsSync(fileOf(shop))) return null
      const sealed = await readFile(fileOf(shop))
      return (await newer.decryptStringAsync?.(sealed))?.result ?? safeStorage.decryptString(sealed)
    },
    async write(shop, secret) {
      const sealed = (await newer.encryptStringAsync?.(secret)) ?? safeStorage.encryptString(secret)
      await mkdir(folder, { recursive: true })
      await writeFile(fileOf(shop), sealed, { mode: 0o600 })
    },
    remove: (shop) => rm(fileOf(shop), { force: true }),
  }
}
