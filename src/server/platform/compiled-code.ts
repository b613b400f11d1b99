/**
 * Keeps what V8 has compiled while a shop started, which saves a third of the next start. Node's own compile cache
 * leaves out the functions that are compiled when first called, and they are most of it.
 */
import { createHash, randomUUID } from 'node:crypto'
import { mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { basename, dirname, join } from 'node:path'
import { Script } from 'node:vm'

interface Loaded {
  module: { exports: unknown }
  script: Script
  cacheFile: string
  isKept: boolean
}

type Wrapper = (exports: unknown, require: unknown, module: unknown, file: string, folder: string) => void

function readIfPossible(file: string): Buffer | undefined {
  try {
    return readFileSync(file)
  } catch {
    return undefined
  }
}

export class CompiledCode {
  readonly #loaded = new Map<string, Loaded>()
  #version?: string
  #requirePackage?: NodeJS.Require

  constructor(private readonly folder: string) {}

  /** As `require`, for a built file and the built files that it requires. */
  load(file: string): unknown {
    const known = this.#loaded.get(file)
    if (known) return known.module.exports

    const source = readFileSync(file)
    // V8 tells sources apart by their length alone. The first file names the others by their hashes, so it stands for all.
    this.#version ??= createHash('sha256').update(source).digest('hex').slice(0, 16)
    const cacheFile = join(this.folder, `${this.#version}-${basename(file)}`)
    const cachedData = readIfPossible(cacheFile)
    const wrapped = `(function (exports, require, module, __filename, __dirname) {${source.toString()}\n})`
    const script = new Script(wrapped, { filename: file, cachedData })

    const module = { exports: {} }
    this.#loaded.set(file, { module, script, cacheFile, isKept: script.cachedDataRejected === false })
    // Every built file finds the same packages.
    const requirePackage = (this.#requirePackage ??= createRequire(file))
    const folder = dirname(file)
    const require = (name: string): unknown =>
      name.startsWith('.') ? this.load(join(folder, name)) : requirePackage(name)
    const run = script.runInThisContext() as Wrapper
    run(module.exports, Object.assign(require, requirePackage), module, file, folder)
    return module.exports
  }

  /** Writes what was missing. It may throw, as on a full disk: the next start is then merely slower. */
  keep(): void {
    const loaded = [...this.#loaded.values()]
    const isNewVersion = !loaded[0]?.isKept
    if (isNewVersion) rmSync(this.folder, { recursive: true, force: true })
    mkdirSync(this.folder, { recursive: true })
    for (const { script, cacheFile } of loaded.filter(({ isKept }) => isNewVersion || !isKept)) {
      // V8 would crash on half a file, and several servers may stop at once.
      const part = `${cacheFile}.${randomUUID()}`
      writeFileSync(part, script.createCachedData(), { flush: true })
      renameSync(part, cacheFile)
    }
  }
}
