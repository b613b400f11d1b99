import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { openSettings, shopName } from '../support/main-job'
import type { Desktop } from './desktop'
import { button, createShop, expect, requestFrom, signIn, test } from './fixtures'

/** Answers the system's next file dialog, which no test can click, and notes where it opened. */
const answerOpenDialog = (desktop: Desktop, path: string) =>
  desktop.app.evaluate(({ dialog }, path) => {
    dialog.showOpenDialog = async (...args) => {
      process.env.OPENED_AT = args.at(-1).defaultPath
      return { canceled: false, filePaths: [path] }
    }
  }, path)

test('an owner backs up, and restores from the settings, a damaged shop and the welcome screen', async ({
  desktop,
}) => {
  let office = await desktop.launch()
  const drive = join(desktop.profile, 'drive')
  const addProduct = (title: string) =>
    requestFrom(office, { method: 'POST', path: '/products', json: { title, price: 10 } })
  const dialog = () => office.getByRole('dialog', { name: 'Restore a backup' })
  async function restoreAndEnter() {
    await expect(dialog()).toContainText(shopName)
    await dialog().getByRole('button', { name: 'Restore', exact: true }).click()
    await expect(office.getByRole('alert').filter({ hasText: 'is back as it was' })).toBeVisible()
    await button(office, /^Open /).click()
    await signIn(office)
    expect(await requestFrom(office, { method: 'GET', path: '/products' })).toMatchObject({
      body: { data: [{ title: 'Tagine' }] },
    })
  }

  await createShop(office)
  await addProduct('Tagine')
  await openSettings(office, 'Backups')
  mkdirSync(drive)
  await answerOpenDialog(desktop, drive)
  await button(office, 'Choose…').click()
  await expect(office.getByLabel('Backup folder')).toHaveValue(drive)
  await button(office, 'Save Changes').click()
  await expect(office.getByText('The settings are saved.')).toBeVisible()
  await button(office, 'Back up now').click()
  await expect(office.getByText('Last backup:')).toBeVisible()
  const backup = join(drive, readdirSync(drive)[0])
  await addProduct('Teapot')

  await test.step('a file that proves damaged leaves the shop running as it was', async () => {
    const bytes = readFileSync(backup)
    const altered = join(desktop.profile, 'altered.hanout')
    writeFileSync(altered, bytes.fill(0, 2000, 2100))
    await answerOpenDialog(desktop, altered)
    await button(office, 'Restore from a file…').click()
    await dialog().getByRole('button', { name: 'Restore', exact: true }).click()
    await expect(dialog().getByRole('alert')).toContainText('damaged or incomplete. Nothing was changed')
    await dialog().getByRole('button', { name: 'Cancel' }).click()
    expect(await requestFrom(office, { method: 'GET', path: '/products' })).toMatchObject({
      body: { total: 2 },
    })
  })

  await test.step('from the list', async () => {
    await button(office, 'Restore').click()
    await restoreAndEnter()
    expect(readdirSync(join(desktop.profile, 'shop/set-aside'))).toHaveLength(1)
  })

  await test.step('when the database is damaged, the latest backup is offered', async () => {
    await desktop.quit()
    writeFileSync(join(desktop.profile, 'shop/shop.sqlite'), 'No database. '.repeat(500))
    office = await desktop.launch()
    await answerOpenDialog(desktop, backup)
    await office.getByRole('dialog').getByRole('button', { name: 'Restore a backup' }).click()
    await restoreAndEnter()
    expect(await desktop.app.evaluate(() => process.env.OPENED_AT)).toBe(backup)
  })

  await test.step('on a computer without a shop', async () => {
    await desktop.chooseFromMenu('switchShop')
    await expect(button(office, 'Try the demo')).toBeVisible()
    rmSync(join(desktop.profile, 'shop'), { recursive: true })
    await answerOpenDialog(desktop, backup)
    await button(office, 'Restore a backup').click()
    await expect(dialog()).toContainText('It becomes the shop on this computer')
    await restoreAndEnter()
  })
})
