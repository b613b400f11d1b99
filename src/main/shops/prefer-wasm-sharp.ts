import { Module } from 'node:module'

/**
 * On Linux, native sharp's GLib clashes with Electron's (electron/electron#46323). With an empty module
 * cached in the native build's place, sharp falls back to its WebAssembly build.
 */
export function preferWasmSharp(): void {
  if (process.platform !== 'linux') return
  let nativePath: string
  try {
    nativePath = require.resolve(`@img/sharp-linux-${process.arch}/sharp.node`)
  } catch {
    // With no native build installed, sharp falls back by itself.
    return
  }
  require.cache[nativePath] = Object.assign(new Module(nativePath), { exports: null, loaded: true })
}
