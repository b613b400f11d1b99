import { rmSync } from 'node:fs'
import { join } from 'node:path'
import type { Page } from '@playwright/test'
import { expectAccessible } from '../browser/fixtures'
import { password } from '../support/client'
import { openList, openSettings, productRow, shopName, sideMenu } from '../support/main-job'
import { photo } from '../support/picture-fixtures'
import { freePort, takePort } from '../support/ports'
import { tagine } from '../support/product-steps'
import { adminEmail } from '../support/served-shop'
import type { Desktop } from './desktop'
import { button, connect, createShop, expect, requestFrom, signIn, signInScreen, test } from './fixtures'
import { watchDialogs, watchTray } from './native'

const onLoopback = { env: { HANOUT_SHARING_HOST: '127.0.0.1' } }
const getMe = { method: 'GET', path: '/users/getMe' }

const sharingSwitch = (office: Page) => office.getByRole('switch', { name: 'Share this shop' })
const fingerprintOn = (page: Page) => page.getByText(/^([\dA-F]{4} ){7}[\dA-F]{4}$/)

/** Whether main has read any of the code that shares a shop. */
const hasLoadedSharing = ({ app }: Desktop) =>
  app.evaluate(() => {
    const { _cache: loaded } = process.getBuiltinModule('node:module')
    return Object.keys(loaded).some((file) => /[\\/]chunks[\\/](sharing|pinned-agent)-/.test(file))
  })

test("a shop is shared with the warehouse's computer, which pins it", async ({ desktop, otherDesktop }) => {
  test.slow()
  const takenPort = await freePort()
  const port = takenPort + 1
  const address = `127.0.0.1:${port}`
  let [office, warehouse] = await Promise.all([desktop.launch(onLoopback), otherDesktop.launch()])
  const answer = await watchDialogs(desktop)
  const tray = await watchTray(desktop)
  const expectReached = () => expect.poll(() => requestFrom(warehouse, getMe)).toMatchObject({ status: 200 })
  const expectCutOff = async () => expect(await requestFrom(warehouse, getMe)).toMatchObject({ ok: false })

  await createShop(office)
  const admin = await desktop.localShop().visitor.signIn(adminEmail)
  const { user: packer } = await admin.addStaff('warehouse')

  await test.step('it is off at first, and only an admin turns it on', async () => {
    expect(await hasLoadedSharing(desktop)).toBe(false)
    await desktop.chooseFromMenu('signOut')
    const share = () => office.evaluate((port) => window.hanoutOffice?.setSharing(true, port), port)
    await expect(signInScreen(office)).toBeVisible()
    expect(await share()).toMatchObject({ code: 'not-admin' })
    await signIn(office, (await admin.addStaff('manager')).user.email)
    expect(await share()).toMatchObject({ code: 'not-admin' })
    expect(await hasLoadedSharing(desktop)).toBe(true)

    await desktop.chooseFromMenu('signOut')
    await signIn(office)
    await openSettings(office, 'Sharing')
    await expect(sharingSwitch(office)).not.toBeChecked()
    expect(await tray.labels()).toEqual([])
  })

  await test.step('a taken port is named, and another is offered', async () => {
    const portBox = office.getByRole('textbox', { name: 'Port' })
    await expect(portBox).toHaveValue('8743')
    await portBox.fill('80')
    await sharingSwitch(office).click()
    await expect(office.getByText('Enter a number from 1024 to 65535.')).toBeVisible()

    const release = await takePort(takenPort)
    await portBox.fill(String(takenPort))
    await sharingSwitch(office).click()
    await expect(office.getByText(`Another program is using port ${takenPort}.`)).toBeVisible()
    await expect(sharingSwitch(office)).not.toBeChecked()
    await button(office, `Use port ${port}`).click()
    await expect(office.getByText(address)).toBeVisible()
    await expect(sharingSwitch(office)).toBeChecked()
    await release()
    await expectAccessible(office)
  })
  const fingerprint = await fingerprintOn(office).innerText()

  await test.step('the other computer shows the fingerprint before it asks for a password', async () => {
    await connect(warehouse, address)
    await expect(fingerprintOn(warehouse)).toHaveText(fingerprint)
    await button(warehouse, 'Cancel').click()
    expect(await warehouse.evaluate(() => window.hanoutOffice?.shopsOverview())).toMatchObject({
      servers: [],
    })
    await button(warehouse, 'Connect').click()
    await button(warehouse, 'It is the same, connect').click()
    await signIn(warehouse, packer.email)
  })

  await test.step('with the window closed, the shop goes on in the tray', async () => {
    await openList(warehouse, 'Products')
    const closed = office.waitForEvent('close')
    await desktop.app.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].close())
    await closed

    const { name, mimeType, buffer } = await photo('tagine.jpg')
    const form = new FormData()
    form.set('title', tagine.title)
    form.set('price', '100')
    form.set('imageCover', new File([buffer], name, { type: mimeType }))
    await admin.create('/products', form)
    await expect(productRow(warehouse).locator('img')).toHaveJSProperty('naturalWidth', 96)

    await tray.choose('Quit Hanout')
    expect(await answer('Keep Sharing')).toContain('Other computers use this shop.')
    const opened = desktop.app.waitForEvent('window')
    await tray.choose('Open Hanout')
    office = await opened
    await expect(fingerprintOn(office)).toHaveText(fingerprint)

    const speak = (language) =>
      office.evaluate((tag) => window.hanoutOffice?.setPreference('language', tag), language)
    await speak('fr')
    await expect.poll(tray.labels).toContain('Ouvrir Hanout')
    await speak('en')
  })

  await test.step('switching it off cuts the other computer off', async () => {
    await sharingSwitch(office).click()
    await expect(warehouse.getByText('Reconnecting…')).toBeVisible()
    await expectCutOff()
    expect(await tray.labels()).toEqual([])
    await sharingSwitch(office).click()
    await expectReached()
  })

  await test.step("it comes back after the shop's process dies, and says so when it cannot", async () => {
    const { pid } = desktop.localShop()
    process.kill(pid, 'SIGKILL')
    await expect.poll(() => desktop.localShop().pid).not.toBe(pid)
    await expectReached()

    await desktop.chooseFromMenu('switchShop')
    expect(await answer('Switch Anyway')).toContain('until this shop is opened here again')
    await expect(warehouse.getByText('Reconnecting…')).toBeVisible()
    await expect(button(office, 'Try the demo')).toBeVisible()
    const release = await takePort(port)
    await button(office, new RegExp(`^Open .${shopName}`)).click()
    await expect.poll(tray.labels).toContain('Other computers cannot reach the shop')
    await expect(sideMenu(office)).toBeVisible()
    await release()
    expect(await answer('Try Again')).toContain(`Another program is using port ${port}.`)
    await expectReached()
  })

  await test.step('quitting warns, and both computers come back as they were', async () => {
    await office.evaluate(() => window.hanoutOffice?.setUnsavedWork(true))
    await desktop.app.evaluate(({ app }) => app.quit())
    await answer('Quit Anyway')
    await answer('Keep Editing')
    await expectReached()

    const quit = desktop.app.waitForEvent('close')
    await desktop.app.evaluate(({ app }) => app.quit())
    expect(await answer('Quit Anyway')).toContain('until Hanout is opened here again')
    await answer('Discard Changes')
    await quit
    await expectCutOff()

    office = await desktop.launch(onLoopback)
    await expectReached()
    warehouse = await otherDesktop.restart()
    await expect(sideMenu(warehouse)).toBeVisible()
  })

  await test.step('a restore warns, and the other computer logs in again to what was restored', async () => {
    await openSettings(office, 'Backups')
    await button(office, 'Back up now').click()
    await expect(office.getByText('Last backup:')).toBeVisible()
    await openList(warehouse, 'Products')
    await requestFrom(office, { method: 'POST', path: '/products', json: { title: 'Too late', price: 10 } })
    await expect(warehouse.getByText('Too late')).toBeVisible()

    await button(office, 'Restore').click()
    const restoring = office.getByRole('dialog', { name: 'Restore a backup' })
    await expect(restoring).toContainText('The other computers are cut off')
    await restoring.getByRole('button', { name: 'Restore', exact: true }).click()
    await button(office, new RegExp(`^Open .${shopName}`)).click()
    await signIn(office)

    await warehouse.getByRole('dialog', { name: 'Log in again' }).getByLabel('Password').fill(password)
    await warehouse.keyboard.press('Enter')
    await expectReached()
    await expect(warehouse.getByText('Too late')).toHaveCount(0)
    await expect(productRow(warehouse)).toBeVisible()
  })

  await test.step('another certificate is refused until it has been compared, and gets no old sign-in', async () => {
    await openSettings(office, 'Sharing')
    await sharingSwitch(office).click()
    await expect(fingerprintOn(office)).toBeHidden()
    rmSync(join(desktop.profile, 'sharing'), { recursive: true })
    await sharingSwitch(office).click()
    const changed = await fingerprintOn(office).innerText()
    expect(changed).not.toBe(fingerprint)

    const refusal = warehouse.getByRole('dialog', { name: 'This shop’s fingerprint has changed' })
    await expect(refusal).toContainText('Nothing was sent to it.')
    await expectCutOff()
    await refusal.getByRole('button', { name: 'Switch shop' }).click()
    await button(warehouse, new RegExp(`^${shopName}`)).click()
    await expect(fingerprintOn(warehouse)).toHaveText(changed)
    await button(warehouse, 'It is the same, connect').click()
    await expect(signInScreen(warehouse)).toBeVisible()
    expect(await otherDesktop.savedTokens()).toEqual([])
    await signIn(warehouse, packer.email)
    await expect(refusal).toBeHidden()
  })
})
