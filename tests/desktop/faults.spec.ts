import { chmodSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { limitFileSize, unprivileged } from '../support/disk-faults'
import { shopName } from '../support/main-job'
import { adminEmail } from '../support/served-shop'
import type { Desktop } from './desktop'
import { button, createShop, expect, test } from './fixtures'
import { watchDialogs } from './native'

const isLinux = process.platform === 'linux'

function unprivilegedElectron({ profile, electronPath }: Desktop) {
  if (!isLinux) return electronPath
  const script = join(profile, 'electron.sh')
  writeFileSync(script, `#!/bin/sh\nexec ${unprivileged.join(' ')} "${electronPath}" "$@"\n`, { mode: 0o700 })
  return script
}

test('each fault is put in words, with a way forward that works', async ({ desktop }) => {
  let office = await desktop.launch()
  await createShop(office)

  await test.step('a full disk keeps what was typed, until there is room', async (step) => {
    step.skip(!isLinux, 'It takes prlimit')
    await office.getByRole('link', { name: 'Settings' }).click()
    await office.getByLabel('Shop name').fill('Dar Zitoun')
    const { pid, visitor } = desktop.localShop()
    limitFileSize(pid, 100)
    await button(office, /^Save/).click()
    await expect(office.getByText('The shop’s disk is full')).toBeVisible()
    limitFileSize(pid, 'unlimited')
    await button(office, /^Save/).click()
    await expect(office.getByText('The settings are saved.')).toBeVisible()
    expect((await visitor.must('GET', '/meta')).shop.name).toBe('Dar Zitoun')
  })

  await test.step('a damaged database is left as it is, and a read-only one is named', async () => {
    await desktop.quit()
    const file = join(desktop.profile, 'shop/shop.sqlite')
    const whole = readFileSync(file)
    const damage = `This was ${shopName}.`.repeat(100)
    writeFileSync(file, damage)
    office = await desktop.launch({ executablePath: unprivilegedElectron(desktop) })
    const stopped = office.getByRole('dialog', { name: 'The shop on this computer is not running' })
    await expect(stopped).toContainText('The shop’s database is damaged, and has been left as it is.')
    await stopped.getByRole('button', { name: 'Copy diagnostics' }).click()
    await expect(office.getByRole('textbox', { name: 'Diagnostics' })).toHaveValue(
      /The shop failed.*No report/s,
    )
    await office.keyboard.press('Escape')
    expect(readFileSync(file, 'utf8')).toBe(damage)

    writeFileSync(file, whole)
    chmodSync(file, 0o400)
    await stopped.getByRole('button', { name: 'Try again' }).click()
    await expect(stopped).toContainText('Hanout is not allowed to write in the shop’s folder.')
    await expect(stopped.getByRole('alert')).toContainText(file)
    chmodSync(file, 0o600)
    await stopped.getByRole('button', { name: 'Try again' }).click()
    await expect(stopped).toBeHidden()
    await expect(office.getByRole('navigation', { name: 'Main menu' })).toBeVisible()
  })

  // Playwright cannot follow a page past its crash, so from here on the window is read from main.
  const answer = await watchDialogs(desktop)
  const window = await desktop.app.browserWindow(office)
  const crash = () =>
    window.evaluate(({ webContents }) => void process.kill(webContents.getOSProcessId(), 'SIGKILL'))
  const expectOffice = () =>
    expect
      .poll(() =>
        window.evaluate(({ webContents }) =>
          webContents.isCrashed() || webContents.isLoading()
            ? ''
            : webContents.executeJavaScript('document.body.innerText'),
        ),
      )
      .toContain('Orders')

  await test.step('a crashed page is reloaded, and asks when it crashes again', async () => {
    await crash()
    expect(await answer('Continue')).toContain('has been reloaded. What you have saved is safe')
    await expectOffice()
    await crash()
    expect(await answer('Reload')).toContain('This window keeps stopping')
    await expectOffice()
  })

  await test.step('the Help menu copies what happened, and nothing personal', async () => {
    await desktop.chooseFromMenu('copyDiagnostics')
    expect(await answer('Continue')).toContain('The diagnostics are copied')
    const report = await desktop.app.evaluate(({ clipboard }) => clipboard.readText())
    expect(report).toMatch(
      /Electron: \d+.*The shop failed.*A window's page is gone \(killed.*Database: SQLite/s,
    )
    for (const secret of [desktop.profile, adminEmail, shopName, ...(await desktop.savedTokens())]) {
      expect(report).not.toContain(secret)
    }
  })
})
