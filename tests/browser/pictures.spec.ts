import { writeFileSync } from 'node:fs'
import type { Locator, Page } from '@playwright/test'
import { limits } from '@shared/limits'
import { picturePath } from '@shared/pictures'
import type { PictureWidth } from '@shared/transport'
import {
  drawing,
  inspect,
  inspectServed,
  photo,
  plain,
  quadrants,
  upright,
} from '../support/picture-fixtures'
import { cropDialog, pickFiles, productForm } from '../support/product-steps'
import { expect, openOffice, shopForFile, test } from './fixtures'

const shop = shopForFile()

const file = (name: string, buffer: Buffer) => ({ name, mimeType: 'image/jpeg', buffer })
const tile = (form: Locator, position: number) => form.getByRole('group', { name: `Image ${position}` })

async function editNewProduct(page: Page) {
  const { _id } = await shop.admin.addProduct()
  await openOffice(page, shop, `/admin/editproduct/${_id}`)
  const form = productForm(page)

  /** Saves, and gives the product's pictures as the shop serves them. */
  async function save(width?: PictureWidth) {
    await form.getByRole('button', { name: 'Save Changes' }).click()
    await expect(form).toBeHidden()
    const { images } = await shop.admin.read(`/products/${_id}`)
    return Promise.all(images.map((name) => inspectServed(shop.url + picturePath('products', name, width))))
  }
  const reopen = () => page.getByRole('gridcell', { name: 'Tagine', exact: true }).first().click()
  return { form, addButton: form.getByRole('button', { name: 'ADD IMAGE' }), save, reopen }
}

/** Playwright cannot drag from the desktop or copy a file, so the page is given the event that it would get. */
async function bringFiles(target: Locator, how: 'drop' | 'paste', files: ReturnType<typeof file>[]) {
  const contents = files.map(({ name, buffer }) => ({ name, bytes: [...buffer] }))
  await target.evaluate(
    (element, [type, given]) => {
      const data = new DataTransfer()
      for (const { name, bytes } of given) data.items.add(new File([new Uint8Array(bytes)], name))
      const options = { bubbles: true, cancelable: true, dataTransfer: data, clipboardData: data }
      element.dispatchEvent(
        type === 'drop' ? new DragEvent(type, options) : new ClipboardEvent(type, options),
      )
    },
    [how, contents] as const,
  )
}

/** Leaves the button down. */
async function drag(from: Locator, right: number, down: number) {
  // Hovering waits until the dialog has stopped moving.
  await from.hover()
  const { x, y, width, height } = await from.evaluate((element) => element.getBoundingClientRect().toJSON())
  const { mouse } = from.page()
  await mouse.down()
  await mouse.move(x + width / 2 + right, y + height / 2 + down, { steps: 8 })
}

test('a photo taken sideways is upright in the crop view, the shop and its thumbnail', async ({ page }) => {
  const { addButton, save, reopen, form } = await editNewProduct(page)
  const sideways = quadrants(300, 400).rotate(-90).withMetadata({ orientation: 6 })
  const taken = await photo('sideways.jpg', sideways)
  expect(await inspect(taken.buffer)).toMatchObject({ width: 400, height: 300, orientation: 6 })

  await pickFiles(addButton, taken)
  const crop = cropDialog(page)
  await expect(crop.getByText('300 × 400 px')).toBeVisible()
  const frame = crop.locator('cropper-selection')
  await frame.hover()
  const shown = await inspect(await frame.screenshot())
  expect([shown.colorAt(0.2, 0.2), shown.colorAt(0.8, 0.2), shown.colorAt(0.2, 0.8)]).toEqual(
    upright.slice(0, 3),
  )
  await page.keyboard.press('Enter')
  expect(await save()).toMatchObject([{ width: 300, height: 400, orientation: undefined, corners: upright }])

  await reopen()
  await tile(form, 1).getByRole('button', { name: 'Crop image' }).click()
  await crop.getByRole('button', { name: 'Rotate right' }).click()
  await crop.getByRole('button', { name: 'Crop', exact: true }).click()
  expect(await save(96)).toMatchObject([
    { width: 96, height: 72, corners: ['blue', 'red', 'yellow', 'green'] },
  ])
})

test('the frame is dragged no smaller than 300 px, transparency turns white, and CMYK keeps its colour', async ({
  page,
}) => {
  const { addButton, save } = await editNewProduct(page)
  const crop = cropDialog(page)

  await pickFiles(addButton, await photo('large.jpg'))
  await expect(crop.getByText('800 × 600 px')).toBeVisible()
  await drag(crop.locator('cropper-handle[action="nw-resize"]'), 600, 420)
  await page.mouse.up()
  await expect(crop.getByText('300 × 300 px')).toBeVisible()
  await crop.getByRole('button', { name: 'Crop', exact: true }).click()

  const logo = drawing(500, 500, '<circle cx="250" cy="250" r="200" fill="black"/>')
  await pickFiles(addButton, await photo('logo.png', logo))
  await crop.getByText('4:3').click()
  await crop.getByRole('button', { name: 'Crop', exact: true }).click()

  const forPrint = plain('charcoal').withIccProfile('cmyk')
  await pickFiles(addButton, await photo('print.jpg', forPrint))
  await crop.getByRole('button', { name: 'Crop', exact: true }).click()
  await expect(addButton).toBeFocused()

  const [corner, flattened, converted] = await save()
  expect(corner).toMatchObject({ format: 'jpeg', width: 300, height: 300, corners: Array(4).fill('yellow') })
  expect(flattened).toMatchObject({
    format: 'jpeg',
    width: 500,
    height: 375,
    corners: Array(4).fill('white'),
  })
  expect(flattened.colorAt(0.5, 0.5)).toBe('black')
  expect(converted).toMatchObject({ space: 'srgb', corners: Array(4).fill('charcoal') })
})

test('bad files are refused by name, while good ones are dropped, pasted, replaced and ordered', async ({
  page,
}) => {
  const { form, addButton, save } = await editNewProduct(page)
  const problems = form.getByRole('alert')
  const [red, green, blue, yellow, black] = await Promise.all(
    (['red', 'green', 'blue', 'yellow', 'black'] as const).map((color) =>
      photo(`${color}.jpg`, plain(color)),
    ),
  )

  const huge = test.info().outputPath('huge.jpg')
  writeFileSync(huge, Buffer.alloc(2 * limits.photoBytesMax))
  await pickFiles(addButton, huge)
  await expect(problems).toContainText('huge.jpg This file is larger than 100 MB.')

  const heic = file('iphone.heic', Buffer.from('\0\0\0\x18ftypheic\0\0\0\0mif1heic'))
  const narrow = await photo('narrow.jpg', quadrants(299, 600))
  await bringFiles(form, 'drop', [red, heic, green, file('notes.jpg', Buffer.from('text')), narrow, blue])
  await expect(tile(form, 3)).toBeVisible()
  await expect(problems).toContainText('iphone.heic This photo is damaged or incomplete.')
  await expect(problems).toContainText('notes.jpg This file is not a photo.')
  await expect(problems).toContainText('narrow.jpg Image width cannot be less than 300px')

  await bringFiles(form.getByLabel('Product Name'), 'paste', [yellow, black])
  await expect(problems).toHaveText('black.jpg You cannot upload more than 4 image(s)')

  await pickFiles(tile(form, 2).getByRole('button', { name: 'Replace image' }), black)
  await expect(cropDialog(page)).toBeVisible()
  await page.keyboard.press('Escape')
  await tile(form, 3).getByRole('button', { name: 'Remove image' }).click()
  await drag(tile(form, 3).getByRole('img', { name: 'Image 3' }), -300, 0)
  await expect(page.getByText('Position 1 of 3.', { exact: true })).toBeAttached()
  await page.mouse.up()
  await expect(page.getByText('Placed at position 1 of 3.')).toBeAttached()

  expect((await save()).map(({ corners }) => corners[0])).toEqual(['yellow', 'red', 'black'])
})
