import { BrowserWindow, dialog, type MessageBoxOptions } from 'electron'
import type { SharingFailure } from '@shared/desktop/sharing'
import { words } from '../words'

/** Over the window in use, if there is one. Gives the index of the button that was pressed. */
async function warn(box: MessageBoxOptions): Promise<number> {
  const options: MessageBoxOptions = { ...box, type: 'warning', noLink: true }
  const window = BrowserWindow.getFocusedWindow()
  const { response } = await (window
    ? dialog.showMessageBox(window, options)
    : dialog.showMessageBox(options))
  return response
}

/** Asks before something that takes a shared shop away from the other computers. */
export async function mayCutOff(action: 'quit' | 'switchShop'): Promise<boolean> {
  const { cutOff } = words().sharing
  const response = await warn({
    message: cutOff.message,
    detail: cutOff[action].detail,
    buttons: [cutOff.keep, cutOff[action].go],
    defaultId: 0,
    cancelId: 0,
  })
  return response === 1
}

/** Tells whoever is at the computer, who may be no admin, that the sharing has not come back. */
export async function wantsAnotherTry(failure: SharingFailure, port: number): Promise<boolean> {
  const { message, portTaken, retry, later } = words().sharing.notResumed
  const response = await warn({
    message,
    detail: failure.code === 'port-taken' ? portTaken.replace('{{port}}', String(port)) : failure.message,
    buttons: [retry, later],
    cancelId: 1,
  })
  return response === 0
}
