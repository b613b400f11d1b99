import type { BrowserWindow, IpcMainEvent, IpcMainInvokeEvent } from 'electron'
import type { Calls, Events } from '@shared/desktop/channels'
import { log } from '../log'
import { blocked } from '../proxy/shop-connection'
import { pageAt } from '../windows/addresses'
import { parsePayload } from './payloads'

type Handler<Name extends keyof Calls> = (
  ...args: Parameters<Calls[Name]>
) => ReturnType<Calls[Name]> | Promise<ReturnType<Calls[Name]>>

export type Handlers<Names extends keyof Calls> = { [Name in Names]: Handler<Name> }

/** Whether a message comes from the top frame of its window, showing a page of ours. */
export function isFromOwnPage({ sender, senderFrame }: IpcMainEvent | IpcMainInvokeEvent): boolean {
  return senderFrame === sender.mainFrame && pageAt(senderFrame.url) !== undefined
}

/** Answers these calls for this window alone, once their sender and payload have been checked. */
export function answerCalls<Names extends keyof Calls>(
  window: BrowserWindow,
  handlers: Handlers<Names>,
): void {
  for (const name of Object.keys(handlers) as Names[]) {
    window.webContents.ipc.handle(name, (event, ...args: unknown[]) => {
      if (!isFromOwnPage(event)) return refuse(name, 'its sender is not a page of this app')
      const payload = parsePayload(name, args)
      if (!payload) return refuse(name, 'its arguments are not of the expected shape')
      return handlers[name](...payload)
    })
  }
}

function refuse(name: string, reason: string) {
  const message = `The call "${name}" was refused: ${reason}`
  log.warn(message)
  return blocked(message)
}

export function tell<Name extends keyof Events>(
  window: BrowserWindow | undefined,
  name: Name,
  ...args: Events[Name]
): void {
  if (window && !window.isDestroyed()) window.webContents.send(name, ...args)
}
