import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { rmSync } from 'node:fs'
import { Client } from '../support/client'
import { scratchFolder } from '../support/served-shop'
import { expect, test } from './fixtures'

test('without a display, npm start says so and serves the shop until it is stopped', async ({ page }) => {
  test.skip(process.platform !== 'linux', 'The other systems always have a display')
  const dataDir = scratchFolder()
  const start = spawn(process.execPath, ['scripts/start.mjs', '--data', dataDir, '--port', '0'], {
    env: { ...process.env, DISPLAY: '', WAYLAND_DISPLAY: '' },
    stdio: ['ignore', 'pipe', 'inherit'],
  })
  const exited = once(start, 'exit')
  let output = ''
  start.stdout.on('data', (chunk) => (output += chunk))
  const printed = (pattern: RegExp) => pattern.exec(output)?.[1] ?? ''

  try {
    await expect.poll(() => output, { timeout: 60_000 }).toContain('/admin/setup#')
    expect(output).toMatch(/^There is no display, .*\nlistening on http:\/\/127\.0\.0\.1:\d+\n/)
    await page.goto(printed(/first admin at (\S+)/))
    await expect(page.getByRole('heading', { name: 'Set up your shop' })).toBeVisible()
    await page.close()
  } finally {
    start.kill()
    await exited
    rmSync(dataDir, { recursive: true })
  }
  await expect(new Client(printed(/listening on (\S+)/)).get('/meta')).rejects.toThrow('fetch failed')
})
