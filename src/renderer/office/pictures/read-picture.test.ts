import sharp from 'sharp'
import { expect, test } from 'vitest'
import { limits } from '@shared/limits'
import { readPicture, whyUnreadable } from './read-picture'

test.each(['jpeg', 'png', 'webp', 'gif', 'avif'])(
  'the start of a %s file is a broken picture',
  async (format) => {
    const picture = sharp({ create: { width: 8, height: 8, channels: 3, background: 'red' } })
    const bytes = await picture.toFormat(format).toBuffer()
    expect(await whyUnreadable(new Blob([bytes.subarray(0, 20)]))).toBe('broken')
  },
)

test.each([
  ['\0\0\0\x18ftypheic\0\0\0\0', 'heic'],
  ['\0\0\0\x18ftypmif1\0\0\0\0', 'heic'],
  ['\0\0\0\x18ftypmp42\0\0\0\0', 'notPicture'],
  ['%PDF-1.7', 'notPicture'],
  ['<svg xmlns="http://www.w3.org/2000/svg"/>', 'notPicture'],
  ['', 'notPicture'],
])('a file that starts with %j is refused as %s, whatever its name', async (start, reason) => {
  expect(await whyUnreadable(new File([start], 'photo.jpg', { type: 'image/jpeg' }))).toBe(reason)
})

test('a file over the limit is refused before it is read', async () => {
  const file = new Blob([new Uint8Array(limits.pictureBytesMax + 1)])
  await expect(readPicture(file, 300)).rejects.toMatchObject({ reason: 'tooManyBytes' })
})
