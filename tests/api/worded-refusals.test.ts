import i18next from 'i18next'
import { expect, test } from 'vitest'
import { readFailure } from '@renderer/api/wire'
import office from '@renderer/locales/en/office.json'
import { describeError } from '@renderer/office/ui/describe-error'
import { formOf, startShop } from './fixtures'

test('the office states the limit that the server refused an upload by', async () => {
  await i18next.init({ lng: 'en', resources: { en: { office } } })
  const { admin } = await startShop()
  const image = new File([new Uint8Array(26 * 1024 * 1024)], 'huge.jpg')
  const { status, body } = await admin.post('/pictures', formOf({ image }))
  expect(describeError(readFailure({ ok: true, status, body }, 'product'))).toBe(
    'The file is larger than 25 MB.',
  )
})
