import { cpSync, mkdirSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { Client, password } from '../support/client'
import { sideMenu } from '../support/main-job'
import { adminEmail, scratchFolder } from '../support/served-shop'
import { connect, expect, requestFrom, signIn, signInScreen, test } from './fixtures'
import { recordingProxy } from './mock-servers'

const notRemembered = 'Your sign-in will not be remembered'

test('logging out clears the keychain, and a damaged entry asks to log in again', async ({
  desktop,
  server,
}) => {
  let office = await desktop.launch()
  await connect(office, server.url)
  await signIn(office)
  await expect(office.getByText(notRemembered)).toBeHidden()
  const [token] = await desktop.savedTokens()
  const session = new Client(server.url, token)
  expect((await session.get('/users/getMe')).status).toBe(200)

  await desktop.chooseFromMenu('signOut')
  await expect(signInScreen(office)).toBeVisible()
  expect(await desktop.savedTokens()).toEqual([])
  expect((await session.get('/users/getMe')).status).toBe(401)

  const login = { method: 'POST', path: '/auth/login', json: { email: adminEmail, password } }
  const answer = await requestFrom(office, login)
  const [newToken] = await desktop.savedTokens()
  expect(answer).toMatchObject({ status: 200 })
  expect(JSON.stringify(answer)).not.toContain(newToken)

  await desktop.quit()
  await desktop.overwriteSavedToken('damaged\r\n\u{fffd}')
  office = await desktop.launch()
  await expect(signInScreen(office)).toBeVisible()
  await expect(office.getByText(server.url)).toBeVisible()
  await signIn(office)
})

test('with no keychain, the app signs in, says so and stores no token', async ({ desktop, server }) => {
  test.skip(process.platform !== 'linux', 'The other systems always have a keychain')
  const env = { DBUS_SESSION_BUS_ADDRESS: `unix:path=${desktop.profile}/no-bus`, XDG_CURRENT_DESKTOP: '' }
  await using proxy = await recordingProxy(server.url)
  const office = await desktop.launch({ env })
  await connect(office, proxy.url)
  await expect(office.getByText(notRemembered)).toBeVisible()
  await signIn(office)

  await desktop.quit()
  expect(desktop.filesHolding(proxy.token())).toEqual([])
  expect(await desktop.savedTokens()).toEqual([])
  await expect(signInScreen(await desktop.launch({ env }))).toBeVisible()
})

/** The built app as it is installed where keytar does not compile. */
function appWithoutKeytar() {
  const appFolder = scratchFolder()
  for (const part of ['package.json', 'out', 'resources']) {
    cpSync(part, join(appFolder, part), { recursive: true })
  }
  return { appFolder, [Symbol.dispose]: () => rmSync(appFolder, { recursive: true }) }
}

test('without keytar the token is sealed in a file, whose damage is survived', async ({
  desktop,
  server,
}) => {
  using installed = appWithoutKeytar()
  await using proxy = await recordingProxy(server.url)
  let office = await desktop.launch(installed)
  await connect(office, proxy.url)
  await signIn(office)

  await desktop.quit()
  expect(desktop.filesHolding(proxy.token())).toEqual([])
  await expect(sideMenu(await desktop.launch(installed))).toBeVisible()

  await desktop.quit()
  const [sealed] = desktop.files().filter((path) => path.includes('sign-ins'))
  writeFileSync(sealed, 'v11 sealed by another account')
  office = await desktop.launch(installed)
  await expect(signInScreen(office)).toBeVisible()
  await expect(office.getByText(proxy.url)).toBeVisible()
  await signIn(office)
  await desktop.quit()
})

test('a keychain that never answers holds up neither start-up nor signing in', async ({
  desktop,
  server,
}) => {
  using installed = appWithoutKeytar()
  // To the app, a locked keychain whose prompt nobody answers is a keytar whose calls never end.
  const keytar = join(installed.appFolder, 'node_modules/keytar')
  mkdirSync(keytar, { recursive: true })
  writeFileSync(join(keytar, 'index.js'), 'module.exports = { getPassword: () => new Promise(() => {}) }')
  await using proxy = await recordingProxy(server.url)
  const office = await desktop.launch(installed)
  await connect(office, proxy.url)
  await signIn(office)
  await expect(office.getByText(notRemembered)).toBeVisible()
  await desktop.quit()
  expect(desktop.filesHolding(proxy.token())).toEqual([])
})
