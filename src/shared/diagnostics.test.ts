import { expect, test } from 'vitest'
import { withoutPersonalData } from './diagnostics'

test('an entry keeps its own words, the kinds of error and the places in the code', () => {
  const entry = [
    'PUT /api/v1/orders/:id failed: TypeError: Cannot deliver to Amina Tazi,',
    'at 12 rue des Orangers',
    '    at async saveOrder (C:\\Users\\Amina Tazi\\AppData\\app.asar\\out\\main\\shop.js:120:7)',
    '    at /home/amina/hanout/out/main/cli.js:9:1 {',
    "  code: 'ENOSPC', customer: 'ELALAMI'",
    '}',
  ].join('\n')
  expect(withoutPersonalData(entry).split('\n')).toEqual([
    'PUT /api/v1/orders/:id failed: TypeError, ENOSPC',
    '    at async saveOrder (shop.js:120:7)',
    '    at cli.js:9:1',
  ])
})

test.each([
  ['/admin/allorders?keyword=Amina did not load: ERR_ABORTED (-3)', '<path> did not load: ERR_ABORTED'],
  ['The shop in D:\\Amina El Tazi\\shop is listening', 'The shop in <path> is listening'],
  ['No mail for amina@mail.test on +212 6 12 34 56 78', 'No mail for <email> on <number>'],
  [`Refused ${'t0ken_'.repeat(7)} from 192.168.1.20`, 'Refused <id> from <address>'],
  ['Hanout 0.1.0 on Electron 25.9.8, linux', 'Hanout 0.1.0 on Electron 25.9.8, linux'],
])('%s', (entry, kept) => expect(withoutPersonalData(entry)).toBe(kept))
