/** The system's own save dialog is no page, so it is answered as a person does: by a key press on the display. */
import { mkdirSync } from 'node:fs'
import { join } from 'node:path'
import { promisify } from 'node:util'
import { expect } from '@playwright/test'
import x11 from 'x11'
import type { Desktop } from './desktop'

export const isOnX11 = process.platform === 'linux' && !process.env.WAYLAND_DISPLAY

const enterKey = 36
const viewable = 2
const revertToParent = 2

/** Makes the dialog suggest a folder of the test's own, and gives that. */
export async function suggestFolder({ app, profile }: Desktop) {
  const folder = join(profile, 'saved')
  mkdirSync(folder)
  await app.evaluate(({ app }, folder) => app.setPath('downloads', folder), folder)
  return folder
}

/** Waits for this app's save dialog, and takes the name that it suggests. */
export async function acceptSaveDialog({ app }: Desktop) {
  const pid = await app.evaluate(() => process.pid)
  const { client, screen } = await promisify(x11.createClient)()
  const ask = (request: string, ...args: unknown[]) => promisify(client[request]).apply(client, args)
  const property = async (window: number, name: string): Promise<Buffer> =>
    (await ask('GetProperty', 0, window, await ask('InternAtom', false, name), 0, 0, 64)).data

  async function dialogUnder(window: number): Promise<number | undefined> {
    if ((await ask('GetWindowAttributes', window)).mapState !== viewable) return undefined
    if (String(await property(window, 'WM_WINDOW_ROLE')) === 'GtkFileChooserDialog')
      return (await property(window, '_NET_WM_PID')).readUInt32LE() === pid ? window : undefined
    for (const child of (await ask('QueryTree', window)).children) {
      // A window can close while it is asked about.
      const found = await dialogUnder(child).catch(() => undefined)
      if (found) return found
    }
    return undefined
  }

  try {
    const [{ root }] = screen
    const keyboard = await ask('require', 'xtest')
    await expect.poll(() => dialogUnder(root)).toBeDefined()
    client.SetInputFocus(await dialogUnder(root), revertToParent)
    for (const move of [keyboard.KeyPress, keyboard.KeyRelease])
      keyboard.FakeInput(move, enterKey, 0, root, 0, 0)
    await expect.poll(() => dialogUnder(root)).toBeUndefined()
  } finally {
    client.terminate()
  }
}
