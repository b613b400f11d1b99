import { rename, rm, writeFile } from 'node:fs/promises'
import { dirname, join } from 'node:path'
import { newId } from '@shared/ids'
import type { ApiFailure } from '@shared/transport'

/** The file appears complete or not at all, and one that it replaces is kept until then. */
export async function writeWhole(
  file: string,
  content: Uint8Array | AsyncIterable<Uint8Array>,
): Promise<void> {
  const partial = join(dirname(file), `hanout-${newId()}.part`)
  try {
    await writeFile(partial, content, { flag: 'wx' })
    await rename(partial, file)
  } finally {
    await rm(partial, { force: true })
  }
}

export const notSaved = (error: unknown): ApiFailure => ({
  ok: false,
  code: 'not-saved',
  message: error instanceof Error && 'code' in error ? String(error.code) : String(error),
})
