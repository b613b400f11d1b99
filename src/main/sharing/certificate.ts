import { createPrivateKey, X509Certificate } from 'node:crypto'
import { mkdir, open, readFile, rename } from 'node:fs/promises'
import { dirname } from 'node:path'
import { sharedShopName } from './fingerprint'

export interface Identity {
  /** The private key, in PEM. */
  key: string
  certificate: X509Certificate
}

/** The key and certificate in `file`. They are made when it is missing or damaged, and only then. */
export async function keptIdentity(file: string): Promise<Identity> {
  const kept = await readFile(file, 'utf8').catch((error: NodeJS.ErrnoException) => {
    if (error.code !== 'ENOENT') throw error
    return ''
  })
  const identity = parse(kept)
  if (identity) return identity

  const made = await make()
  await writePrivately(file, `${made.key}\n${made.certificate.toString()}`)
  return made
}

function parse(pem: string): Identity | undefined {
  try {
    const certificate = new X509Certificate(pem)
    const key = createPrivateKey(pem)
    if (!certificate.checkPrivateKey(key)) return undefined
    return { key: key.export({ type: 'pkcs8', format: 'pem' }).toString(), certificate }
  } catch {
    return undefined
  }
}

async function make(): Promise<Identity> {
  const { generate } = await import('selfsigned')
  const { private: key, cert } = await generate([{ name: 'commonName', value: sharedShopName }], {
    keyType: 'ec',
    curve: 'P-256',
    algorithm: 'sha256',
    // A pin does not expire, and a power cut can leave a computer's clock years out.
    notBeforeDate: new Date('1970-01-01T00:00:00Z'),
    notAfterDate: new Date('9999-12-31T23:59:59Z'),
    extensions: [{ name: 'extKeyUsage', serverAuth: true }],
  })
  return { key, certificate: new X509Certificate(cert) }
}

/** Synced before it is named: other computers are about to pin it, so it must outlast a power cut. */
async function writePrivately(file: string, text: string): Promise<void> {
  await mkdir(dirname(file), { recursive: true, mode: 0o700 })
  const partial = `${file}.part`
  const handle = await open(partial, 'w', 0o600)
  try {
    await handle.writeFile(text)
    await handle.sync()
  } finally {
    await handle.close()
  }
  await rename(partial, file)
}
