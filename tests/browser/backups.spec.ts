import { mkdirSync, readFileSync, renameSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { scratchFolder } from '../support/served-shop'
import { expect, expectAccessible, openOffice, shopForFile, test, toast } from './fixtures'

const shop = shopForFile()

test('an admin chooses a folder, backs up, saves a copy, and is warned when backups stop', async ({
  page,
}) => {
  const root = scratchFolder()
  const drive = join(root, 'drive')
  const menu = page.getByRole('navigation', { name: 'Main menu' })
  const backUp = page.getByRole('button', { name: 'Back up now' })
  await openOffice(page, shop, '/admin/settings/backups')
  await expect(page.getByText('There is no backup yet.')).toBeVisible()
  await expect(page.getByText('hanout restore FILE')).toBeVisible()

  await page.getByLabel('Backup folder').fill(`"${drive}"`)
  await page.keyboard.press('Enter')
  await expect(page.getByRole('alert')).toContainText('The folder is not there')
  mkdirSync(drive)
  await page.keyboard.press('Enter')
  await expect(toast(page, 'The settings are saved.')).toBeVisible()

  await backUp.click()
  const row = page.getByRole('row').filter({ hasText: 'On request' })
  const downloading = page.waitForEvent('download')
  await row.getByRole('button', { name: 'Save a copy' }).click()
  const download = await downloading
  const name = download.suggestedFilename()
  expect(readFileSync(await download.path()).equals(readFileSync(join(drive, name)))).toBe(true)

  renameSync(join(drive, name), join(drive, name.replace(/\d{4}/, '2020')))
  await page.goto(page.url().replace('settings/backups', 'allorders'))
  await menu.getByRole('link', { name: 'No recent backup' }).click()
  await expect(page.getByRole('alert')).toContainText('There is no backup from the last 3 days')

  rmSync(root, { recursive: true })
  await backUp.click()
  await expect(menu.getByRole('link', { name: 'The backup failed' })).toBeInViewport({ ratio: 1 })
  await expect(page.getByRole('alert')).toContainText('Connect its drive')
  await expectAccessible(page)
})
