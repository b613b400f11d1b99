import sharp from 'sharp'
import { expect, test } from 'vitest'
import { limits } from '@shared/limits'
import { firstError, formOf, pictureOf, plainImage, startShop } from './fixtures'

const upload = (admin, bytes, name = 'photo.jpg') =>
  admin.post('/pictures', formOf({ image: new File([bytes], name, { type: 'image/jpeg' }) }))

async function download(address: string) {
  const image = sharp(await (await fetch(address)).arrayBuffer())
  return { ...(await image.metadata()), corner: [...(await image.raw().toBuffer()).subarray(0, 3)] }
}

test('a picture is stored upright, on white and without metadata, in each size', async () => {
  const { admin, url } = await startShop()
  const turned = plainImage('red')
    .withMetadata({ orientation: 6 })
    .withExifMerge({ IFD0: { Artist: 'Someone' } })
  const { name } = (await upload(admin, await turned.jpeg().toBuffer())).body.data
  const stored = await download(`${url}/products/${name}`)
  expect(stored).toMatchObject({ format: 'jpeg', width: 300, height: 400 })
  expect(stored.exif).toBeUndefined()
  expect(await download(`${url}/products/${name}?w=96`)).toMatchObject({ width: 96, height: 128 })
  expect((await fetch(`${url}/products/${name}?w=97`)).status).toBe(400)

  const clear = (await upload(admin, await plainImage('#00000000').png().toBuffer())).body.data
  expect((await download(`${url}/products/${clear.name}`)).corner).toEqual([255, 255, 255])
})

test('a file that is no picture is refused whatever its name, and nothing is stored', async () => {
  const { admin, storedPhotos } = await startShop()
  const whole = await plainImage('red', 2000, 2000).jpeg().toBuffer()
  const files = {
    'text.jpg': 'Not a picture',
    'empty.jpg': '',
    'script.jpg': '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"><script>1</script></svg>',
    'cut.jpg': whole.subarray(0, whole.length / 2),
  }
  for (const [name, bytes] of Object.entries(files)) {
    const { status, body } = await upload(admin, bytes, name)
    expect([status, body.message]).toEqual([400, expect.stringContaining(`only images allowed: "${name}"`)])
  }

  const good = await pictureOf('red')
  const mixed = formOf({ title: 'Tagine', price: 1, images: [good, new File(['no'], 'b.jpg')] })
  expect((await admin.post('/products', mixed)).status).toBe(400)
  await admin.addProduct({ sku: 'A1' })
  expect(
    (await admin.post('/products', formOf({ title: 'Twin', price: 1, sku: 'A1', images: good }))).status,
  ).toBe(409)
  expect(storedPhotos()).toEqual([])
})

test('an oversized file is refused with the limit, and the next one goes through', async () => {
  const { admin } = await startShop()
  expect(await upload(admin, Buffer.alloc(limits.pictureBytesMax * 2), 'huge.jpg')).toMatchObject({
    status: 413,
    body: { message: '"huge.jpg" is larger than 25 MB' },
  })
  expect((await upload(admin, await plainImage('red').jpeg().toBuffer())).status).toBe(201)
})

test('a product has at most four pictures, which an edit reorders or removes by name', async () => {
  const { admin } = await startShop()
  const files = await Promise.all(['red', 'green', 'blue', 'gold', 'gray', 'pink'].map(pictureOf))
  const add = (images) => admin.post('/products', formOf({ title: 'Tagine', price: 1, images }))
  for (const tooMany of [files, files.slice(1)]) {
    expect(firstError(await add(tooMany))).toEqual([400, 'images', 'You cannot upload more than 4 image(s)'])
  }

  const { _id, images } = (await add(files.slice(2))).body.data
  const { body } = await admin.put(`/products/${_id}`, { images: [images[3], images[0]] })
  expect(body.data).toMatchObject({ imageCover: images[3], images: [images[3], images[0]] })
})

test('only pictures are served from the picture folders', async () => {
  const { url } = await startShop()
  for (const name of ['..%2Fshop.sqlite', '..%2F..%2Fshop.jpg', `${'0'.repeat(32)}.jpg`]) {
    expect((await fetch(`${url}/products/${name}`)).status).toBe(404)
  }
})
