import { openDB } from 'idb'
import type { Upload } from '@shared/transport'
import { ApiError } from '../api-error'

export interface Shelved {
  /** Kept until a record has the picture. */
  upload?: Upload
  /** The names that the server has given it. */
  storedAs: string[]
}

export interface ShelfStorage {
  get(name: string): Promise<Shelved | undefined> | Shelved | undefined
  set(name: string, picture: Shelved): unknown
}

/** It outlasts the app, as the photo studio's batch does. */
export function shelfStorageOf(url: string): ShelfStorage {
  const db = openDB<{ pictures: { key: string; value: Shelved } }>(`picture-shelf-${url}`, 1, {
    upgrade: (created) => created.createObjectStore('pictures'),
  })
  return {
    get: async (name) => (await db).get('pictures', name),
    set: async (name, picture) => (await db).put('pictures', picture, name),
  }
}

/**
 * An existing server takes a picture only together with its record, and names it at random. Pictures wait here
 * under the hash of their content, which also tells when a product has one already.
 */
export class PictureShelf {
  constructor(private readonly storage: ShelfStorage) {}

  async add(upload: Upload): Promise<string> {
    const hash = new Uint8Array(await crypto.subtle.digest('SHA-256', upload.bytes.slice()))
    const name = `${Array.from(hash, (byte) => byte.toString(16).padStart(2, '0')).join('')}.jpg`
    await this.#change(name, () => ({ upload }))
    return name
  }

  async waiting(name: string): Promise<Upload | undefined> {
    return (await this.storage.get(name))?.upload
  }

  async take(name: string): Promise<Upload> {
    const upload = await this.waiting(name)
    if (!upload) throw new ApiError('not-found', `The picture ${name} is no longer on this computer`)
    return upload
  }

  async storedNames(name: string): Promise<string[]> {
    return (await this.storage.get(name))?.storedAs ?? []
  }

  /** The name under which these pictures include this one, or else its own. */
  async nameAmong(name: string, pictures: string[]): Promise<string> {
    return (await this.storedNames(name)).find((stored) => pictures.includes(stored)) ?? name
  }

  noteStored(name: string, stored: string): Promise<void> {
    return this.#change(name, ({ storedAs }) => ({ storedAs: [...storedAs, stored] }))
  }

  release(name: string): Promise<void> {
    return this.#change(name, () => ({ upload: undefined }))
  }

  async #change(name: string, patch: (picture: Shelved) => Partial<Shelved>): Promise<void> {
    const picture = (await this.storage.get(name)) ?? { storedAs: [] }
    await this.storage.set(name, { ...picture, ...patch(picture) })
  }
}
