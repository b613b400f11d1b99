import { importBowl } from '../support/main-job'
import { createShop, test } from './fixtures'

test('a shop on this computer imports a file on a thread of its process', async ({ desktop }) => {
  const office = await desktop.launch()
  await createShop(office)
  await importBowl(office, desktop.localShop().visitor)
})
