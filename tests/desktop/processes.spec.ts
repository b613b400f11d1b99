import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { shopName, sideMenu } from '../support/main-job'
import { productForm } from '../support/product-steps'
import type { Desktop } from './desktop'
import { button, createShop, expect, requestFrom, test } from './fixtures'

const getMe = { method: 'GET', path: '/users/getMe' }

const windowsOf = ({ app }: Desktop) =>
  app.evaluate(({ BrowserWindow }) =>
    BrowserWindow.getAllWindows().map((window) => ({ ...window.getBounds(), isVisible: window.isVisible() })),
  )

test('the shop is restarted when it dies, and stops with the app', async ({ desktop }) => {
  const office = await desktop.launch()
  await createShop(office)
  await desktop.chooseFromMenu('newProduct')
  const title = productForm(office).getByLabel('Product Name')
  await title.fill('Half typed')

  for (let death = 1; death <= 3; death++) {
    const { pid } = desktop.localShop()
    process.kill(pid, 'SIGKILL')
    await expect.poll(() => desktop.localShop().pid, { intervals: [100] }).not.toBe(pid)
    expect(await requestFrom(office, getMe)).toMatchObject({ status: 200 })
  }

  await test.step('a shop that keeps dying waits for the person, who loses nothing', async () => {
    process.kill(desktop.localShop().pid, 'SIGKILL')
    const stopped = office.getByRole('dialog', { name: 'The shop on this computer is not running' })
    await stopped.getByRole('button', { name: 'Try again' }).click()
    await expect(stopped).toBeHidden()
    await expect(title).toHaveValue('Half typed')
    expect(await requestFrom(office, getMe)).toMatchObject({ status: 200 })
  })

  await test.step('it stops even when the app is killed', async () => {
    const { visitor } = desktop.localShop()
    expect(await visitor.get('/meta')).toMatchObject({ status: 200 })
    desktop.app.process().kill('SIGKILL')
    await expect.poll(() => visitor.get('/meta').catch(() => 'gone')).toBe('gone')
  })

  await test.step('quitting waits for it to stop', async () => {
    await expect(sideMenu(await desktop.launch())).toBeVisible()
    await desktop.quit()
    await expect(desktop.localShop().visitor.get('/meta')).rejects.toThrow('fetch failed')
  })

  await test.step('a damaged database is named, and left as it is', async () => {
    const database = join(desktop.profile, 'shop/shop.sqlite')
    const damage = `This was ${shopName}.`.repeat(100)
    writeFileSync(database, damage)
    const office = await desktop.launch()
    await expect(office.getByRole('dialog').getByRole('alert')).toContainText('not a database')
    await office.getByRole('dialog').getByRole('button', { name: 'Switch shop' }).click()
    await expect(button(office, 'Try the demo')).toBeVisible()
    expect(readFileSync(database, 'utf8')).toBe(damage)
  })
})

test('there is one window, which comes back in its place and its language', async ({ desktop }) => {
  const office = await desktop.launch()
  await office.getByText('Français').click()
  await expect.poll(() => desktop.menuItem('orders')).toEqual({ label: 'Commandes', enabled: false })

  const place = { x: 40, y: 60, width: 980, height: 640 }
  await desktop.app.evaluate(({ BrowserWindow }, place) => {
    const [window] = BrowserWindow.getAllWindows()
    window.setBounds(place)
    window.hide()
  }, place)
  const second = spawn(desktop.electronPath, desktop.argsFor(), { env: desktop.env, stdio: 'ignore' })
  expect(await once(second, 'exit')).toEqual([0, null])
  await expect.poll(() => windowsOf(desktop)).toEqual([{ ...place, isVisible: true }])

  await expect(button(await desktop.restart(), 'Créer une boutique')).toBeVisible()
  expect(await windowsOf(desktop)).toEqual([{ ...place, isVisible: true }])
})
