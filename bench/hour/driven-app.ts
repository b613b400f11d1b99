import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { Duplex } from 'node:stream'
import { chromium, type ConnectOverCDPTransport, type Page } from '@playwright/test'
import { launchFlags } from '../../scripts/test-package.mjs'

export interface DrivenApp {
  office: Page
  quit(): Promise<void>
}

/** Chromium's debugging pipe, without the network log: that would keep every picture in the page's process. */
function withoutNetworkLog(toApp: Duplex, fromApp: Duplex): ConnectOverCDPTransport {
  const transport: ConnectOverCDPTransport = {
    send(message) {
      const isLog = 'method' in message && message.method === 'Network.enable'
      toApp.write(`${JSON.stringify(isLog ? { ...message, method: 'Network.disable' } : message)}\0`)
    },
    close: () => toApp.end(),
  }
  let unfinished = ''
  fromApp.setEncoding('utf8').on('data', (chunk: string) => {
    const messages = (unfinished + chunk).split('\0')
    unfinished = messages.pop() ?? ''
    for (const message of messages) transport.onmessage?.(JSON.parse(message) as object)
  })
  fromApp.on('close', () => transport.onclose?.())
  return transport
}

/** Opens a packaged app so that driving it adds nothing to its memory. */
export async function driveApp(executable: string, profile: string): Promise<DrivenApp> {
  const app = spawn(executable, [...launchFlags, '--remote-debugging-pipe'], {
    env: { ...process.env, HANOUT_USER_DATA: profile, HANOUT_RATE_LIMIT: 'off' },
    stdio: ['ignore', 'ignore', 'ignore', 'pipe', 'pipe'],
  })
  const exited = once(app, 'exit')
  process.once('exit', () => app.kill('SIGKILL'))
  const [toApp, fromApp] = app.stdio.slice(3)
  if (!(toApp instanceof Duplex && fromApp instanceof Duplex)) throw new Error('The app has no pipe')

  const browser = await chromium.connectOverCDP(withoutNetworkLog(toApp, fromApp), { noDefaults: true })
  const [context] = browser.contexts()
  if (!context) throw new Error('The app has no session')
  return {
    office: context.pages()[0] ?? (await context.waitForEvent('page')),
    async quit() {
      // Chromium quits when its pipe closes.
      await browser.close()
      app.kill()
      await exited
    },
  }
}
