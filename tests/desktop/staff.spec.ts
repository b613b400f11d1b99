import { hostname } from 'node:os'
import { password } from '../support/client'
import { sideMenu } from '../support/main-job'
import { hanout } from '../support/served-shop'
import { button, connect, expect, signIn, test } from './fixtures'

test('the desktop names its computer, and follows the command line at once', async ({ desktop, server }) => {
  const { email } = (await server.admin.addStaff('manager')).user
  const staff = (...args) => hanout(['staff', ...args, '--email', email, '--data', server.dataDir])
  const office = await desktop.launch()
  await connect(office, server.url)
  await signIn(office, email)

  await office.getByRole('button', { name: /The manager/ }).click()
  await office.getByRole('menuitem', { name: 'My account' }).click()
  await expect(office.getByRole('listitem').filter({ hasText: 'This session' })).toContainText(hostname())
  await office.getByLabel('Current password').fill(password)
  for (const label of ['New password', 'Repeat it']) await office.getByLabel(label).fill('my own now')
  await button(office, 'Change password').click()
  await expect(office.getByText('Your password has been changed')).toBeVisible()

  const nativeEntries = () =>
    desktop.app.evaluate(({ Menu }) =>
      Menu.getApplicationMenu()
        .items.flatMap(({ submenu }) => submenu.items)
        .filter(({ enabled, visible }) => enabled && visible)
        .map(({ label }) => label),
    )
  expect(await nativeEntries()).toContain('Coupons')
  staff('role', '--role', 'photo')
  await expect(sideMenu(office).getByRole('link', { name: 'Coupons' })).toHaveCount(0)
  await expect.poll(nativeEntries).not.toContain('Coupons')
  await expect(office.getByRole('dialog')).toHaveCount(0)

  staff('disable')
  await expect(office.getByRole('dialog', { name: 'Log in again' })).toBeVisible()
  expect(desktop.log()).not.toMatch(/my own now|correct horse|Bearer/)
})
