import sharp from 'sharp'
import { expect, test } from 'vitest'
import { limits } from '@shared/limits'
import { readPacked } from './header'

const red = sharp({ create: { width: 8, height: 6, channels: 3, background: 'red' } })

test.each(['jpeg', 'png', 'webp', 'gif', 'avif'])('a %s file is known by its content', async (format) => {
  const file = new File([await red.clone().toFormat(format).toBuffer()], 'photo.txt')
  expect(await readPacked(file)).toMatchObject({ width: 8, height: 6 })
})

test.each([
  ['\0\0\0\x18ftypheic\0\0\0\0', 'broken'],
  ['\0\0\0\x18ftypmp42\0\0\0\0', 'notPicture'],
  ['%PDF-1.7', 'notPicture'],
  ['<svg xmlns="http://www.w3.org/2000/svg"/>', 'notPicture'],
  ['', 'notPicture'],
])('a file of just %j is refused as %s, whatever its name', async (start, reason) => {
  await expect(readPacked(new File([start], 'photo.jpg', { type: 'image/jpeg' }))).rejects.toMatchObject({
    reason,
  })
})

test('too many bytes or pixels are refused before any is unpacked', async () => {
  const heavy = new Blob([new Uint8Array(limits.photoBytesMax + 1)])
  await expect(readPacked(heavy)).rejects.toMatchObject({ reason: 'tooManyBytes' })

  const png = await red.clone().png().toBuffer()
  const claiming = (width: number, height: number) => {
    png.writeUInt32BE(width, 16)
    png.writeUInt32BE(height, 20)
    return readPacked(new Blob([png]))
  }
  await expect(claiming(16_320, 12_240)).resolves.toMatchObject({ format: 'png' })
  await expect(claiming(20_000, 20_000)).rejects.toMatchObject({ reason: 'tooManyPixels' })
})
