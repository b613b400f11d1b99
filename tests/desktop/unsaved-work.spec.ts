import { EventEmitter, once } from 'node:events'
import { openList } from '../support/main-job'
import { button, connect, expect, signIn, signInScreen, test } from './fixtures'
import { recordingProxy } from './mock-servers'
import { watchDialogs } from './native'

test('quitting in the middle of a save waits for it, and goes on only if it is kept', async ({
  desktop,
  server,
}) => {
  const saves = new EventEmitter()
  await using proxy = await recordingProxy(server.url, {
    '/api/v1/settings': ({ method }, response, pass) =>
      method === 'PUT' ? saves.emit('held', { pass, refuse: () => response.writeHead(500).end() }) : pass(),
  })
  const office = await desktop.launch()
  await connect(office, proxy.url)
  await signIn(office)
  const answer = await watchDialogs(desktop)
  await openList(office, 'Settings')
  await office.getByLabel('Shop name').fill('Dar Zitoun')

  async function saveAndQuit() {
    const held = once(saves, 'held')
    await button(office, 'Save Changes').click()
    const [save] = await held
    await desktop.app.evaluate(({ app }) => app.quit())
    await answer.whenOffered('Keep Editing')
    return save
  }

  const refused = await saveAndQuit()
  await test.step('quitting again opens no second question', async () => {
    const opened = await desktop.app.evaluate(({ app, dialog }) => {
      const show = dialog.showMessageBox
      let count = 0
      dialog.showMessageBox = (...args) => {
        count++
        return show(...args)
      }
      app.quit()
      dialog.showMessageBox = show
      return count
    })
    expect(opened).toBe(0)
  })
  refused.refuse()
  await expect(office.getByRole('alert')).toBeVisible()
  expect(await answer('Keep Editing')).toContain('Leave without saving?')

  const kept = await saveAndQuit()
  const closed = desktop.app.waitForEvent('close')
  kept.pass()
  await closed
  expect((await server.admin.read('/settings')).settings.name).toBe('Dar Zitoun')
})

test('logging out from the menu asks once, and then logs out', async ({ desktop, server }) => {
  const office = await desktop.launch()
  await connect(office, server.url)
  await signIn(office)
  await openList(office, 'Settings')
  await office.getByLabel('Shop name').fill('Dar Zitoun')
  await expect(office.getByText('Not saved yet')).toBeVisible()
  await desktop.chooseFromMenu('signOut')
  await button(office.getByRole('dialog', { name: 'Discard your changes?' }), 'Discard').click()
  await expect(signInScreen(office)).toBeVisible()
})
