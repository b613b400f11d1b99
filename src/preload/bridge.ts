import { ipcRenderer, type IpcRendererEvent } from 'electron'
import {
  type Caller,
  type Calls,
  type Events,
  type PageBridge,
  preferencesChannel,
  type Subscriber,
} from '@shared/desktop/channels'

export function caller<Name extends keyof Calls>(name: Name): Caller<Name> {
  return (...args) => ipcRenderer.invoke(name, ...args)
}

export function subscriber<Name extends keyof Events>(name: Name): Subscriber<Name> {
  return (listener) => {
    // The event stays behind: it would hand the page the whole of ipcRenderer.
    const relay = (_event: IpcRendererEvent, ...args: unknown[]): void => listener(...(args as Events[Name]))
    ipcRenderer.on(name, relay)
    return () => void ipcRenderer.removeListener(name, relay)
  }
}

export function pageBridge(): PageBridge {
  const preferences = new Map<string, string>(ipcRenderer.sendSync(preferencesChannel))
  const savePreference = caller('setPreference')
  const request = caller('request')
  return {
    request: async (...args) => JSON.stringify(await request(...args)),
    cancelRequest: caller('cancelRequest'),
    currentServer: caller('currentServer'),
    getPreference: (key) => preferences.get(key),
    setPreference(key, value) {
      preferences.set(key, value)
      return savePreference(key, value)
    },
  }
}
