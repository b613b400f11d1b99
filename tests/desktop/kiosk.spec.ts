import type { Page } from '@playwright/test'
import { password } from '../support/client'
import { sideMenu, storefrontIn } from '../support/main-job'
import { adminEmail } from '../support/served-shop'
import { button, connect, expect, signIn, test } from './fixtures'

async function press(kiosk: Page, action: string, email = adminEmail, secret = password) {
  await kiosk.getByLabel('Email').fill(email)
  await kiosk.getByLabel('Password').fill(secret)
  await button(kiosk, action).click()
}

test('a kiosk hides the office, goes home when idle, outlasts a restart, and opens to staff alone', async ({
  desktop,
  server,
}) => {
  const shopper = await server.visitor.signUp()
  const office = await desktop.launch()
  await connect(office, server.url)
  await signIn(office)
  const shown = () =>
    desktop.app.evaluate(({ BrowserWindow, Menu }) => ({
      hasMenu: Menu.getApplicationMenu() !== null,
      windows: BrowserWindow.getAllWindows()
        .filter((window) => window.isVisible())
        .map((window) => new URL(window.webContents.getURL()).pathname.split('/')[1])
        .sort((a, b) => a.localeCompare(b)),
    }))
  const kioskAlone = { hasMenu: false, windows: ['preview'] }

  let kiosk = await desktop.openPreview()
  await kiosk.clock.install()
  await button(kiosk, 'Kiosk').click()
  await press(kiosk, 'Start kiosk')
  await expect(button(kiosk, 'Staff')).toBeVisible()
  await desktop.app.evaluate(({ app, BrowserWindow }) => {
    BrowserWindow.getAllWindows()
      .find((window) => window.isVisible())
      ?.close()
    app.emit('second-instance')
  })
  expect(await shown()).toEqual(kioskAlone)

  await test.step('each touch starts the wait again', async () => {
    const storefront = storefrontIn(kiosk)
    for (const name of ['Categories', 'Brands']) {
      await storefront.getByRole('link', { name, exact: true }).first().click()
      await kiosk.clock.fastForward(60_000)
    }
    await expect(storefront.getByText('There are no brands.')).toBeVisible()
    await kiosk.clock.fastForward(31_000)
    await expect(storefront.getByText(/Welcome to/)).toBeVisible()
    await storefront.getByRole('link', { name: 'Log in' }).click()
    await expect(storefront.getByText('To buy, please ask a member of our staff.')).toBeVisible()
  })

  kiosk = await desktop.restart()
  await button(kiosk, 'Staff').click()
  expect(await shown()).toEqual(kioskAlone)
  for (const [email, secret] of [
    [adminEmail, 'a guess'],
    [shopper.user.email, password],
  ]) {
    await press(kiosk, 'Leave kiosk', email, secret)
    await expect(kiosk.getByRole('alert')).toContainText('not a staff member')
  }

  const reopened = desktop.app.waitForEvent('window')
  await press(kiosk, 'Leave kiosk')
  const officeAgain = await reopened
  await expect(sideMenu(officeAgain)).toBeVisible()
  await expect(button(kiosk, 'Kiosk')).toBeVisible()
  expect(await shown()).toEqual({ hasMenu: true, windows: ['admin', 'preview'] })

  await test.step("a stranger's guesses from this address make the kiosk wait, and not the office", async () => {
    const guess = () => server.visitor.post('/auth/login', { email: adminEmail, password: 'a guess' })
    await Promise.all(Array.from({ length: 10 }, guess))
    await button(kiosk, 'Kiosk').click()
    await press(kiosk, 'Start kiosk')
    await expect(kiosk.getByRole('alert')).toContainText(/Try again in 1\d minutes/)
    await desktop.chooseFromMenu('signOut')
    await signIn(officeAgain)
  })
})
