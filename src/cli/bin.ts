#!/usr/bin/env node
/** The `hanout` command. It loads `index.ts` with the code that was compiled when this user last served a shop. */
import { homedir } from 'node:os'
import { join } from 'node:path'
import { CompiledCode } from '@server/platform/compiled-code'

// Not in the shop's folder: whoever can write there must not choose the code that runs.
const cacheHome = process.env.XDG_CACHE_HOME || join(homedir(), '.cache')
const code = new CompiledCode(join(cacheHome, 'hanout', 'code'))

function keepCode(): void {
  try {
    if (!process.exitCode) code.keep()
  } catch {
    // A home that is full or read-only only makes the next start slower.
  }
}

if (process.argv[2] === 'serve') process.once('beforeExit', keepCode)
code.load(join(__dirname, 'commands.js'))
