import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { expect, type Page, test as base, type TestInfo } from '@playwright/test'
import { fillSignIn } from '../browser/fixtures'
import { setUpShop, sideMenu } from '../support/main-job'
import { servedShop } from '../support/served-shop'
import { Desktop } from './desktop'

export { expect }

// oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
async function provideDesktop({}, provide: (desktop: Desktop) => Promise<void>, testInfo: TestInfo) {
  // The scripts are ES modules, which these CommonJS tests can load only this way.
  const { electronFlags, findElectron } = await import('../../scripts/find-electron.mjs')
  const { path, missing } = await findElectron()
  if (!path) throw new Error(`${missing}, so the desktop tests cannot run`)
  const desktop = new Desktop(path, electronFlags)
  await provide(desktop)
  if (testInfo.status !== testInfo.expectedStatus && existsSync(join(desktop.profile, 'logs'))) {
    await testInfo.attach('log', { body: desktop.log() })
  }
  await desktop.remove()
  expect(desktop.faults).toEqual([])
}

export const test = base.extend<{
  desktop: Desktop
  /** The app on a second computer. */
  otherDesktop: Desktop
  server: Awaited<ReturnType<typeof servedShop>>
}>({
  desktop: provideDesktop,
  otherDesktop: provideDesktop,
  // oxlint-disable-next-line no-empty-pattern -- As above.
  async server({}, provide) {
    const server = await servedShop()
    await provide(server)
    await server.remove()
  },
})

export const button = (page: Page, name: string | RegExp) => page.getByRole('button', { name, exact: true })
export const signInScreen = (page: Page) => page.getByRole('heading', { name: 'Log in to the office' })

export async function connect(office: Page, address: string) {
  await button(office, 'Connect to a server').click()
  await office.getByLabel('Server address').fill(address)
  await button(office, 'Connect').click()
}

export async function signIn(office: Page, email?: string, password?: string) {
  await fillSignIn(office, email, password)
  await expect(sideMenu(office)).toBeVisible()
}

export async function createShop(office: Page) {
  await button(office, 'Create a shop').click()
  await setUpShop(office)
}

/** Calls main as any script in the page could, past every check of the page's own. */
export const requestFrom = (page: Page, request) =>
  page.evaluate(
    (request) => (window.hanoutOffice ?? window.hanoutPreview)?.request('test', request).then(JSON.parse),
    request,
  )
