import { openList, sideMenu } from '../support/main-job'
import { photo, plain, quadrants, upright } from '../support/picture-fixtures'
import {
  barcodeShot,
  batchIsStored,
  boxOnWhite,
  centresOf,
  picturesOf,
  storedAs,
  tile,
  writeFolder,
} from '../support/studio-fixtures'
import {
  expect,
  expectAccessible,
  fillSignIn,
  fromAnotherPc,
  openOffice,
  shopForFile,
  test,
  toast,
} from './fixtures'

const shop = shopForFile()

const button = (page, name: string) => page.getByRole('button', { name, exact: true })
const addPhotos = async (page, files) => page.getByLabel('Add photos').setInputFiles(await Promise.all(files))

async function storeBlack(side: number): Promise<string> {
  const form = new FormData()
  form.append('image', new Blob([await plain('black', side).jpeg().toBuffer()]))
  return (await shop.admin.create('/pictures', form)).name
}

// Without a secure context there is no ImageDecoder, so the two addresses decode in different ways.
for (const [way, addressOf] of Object.entries({ scaled: (url) => url, whole: fromAnotherPc })) {
  test(`every orientation and Display P3 come out upright in sRGB, decoded ${way}`, async ({ page }) => {
    for (const part of ['a', 'b']) await shop.admin.addProduct({ sku: `${way}-${part}` })
    const files = [2, 3, 4, 5, 6, 7, 8].map(async (orientation) => {
      const name = `${way}-${orientation < 6 ? 'a' : 'b'}_${orientation}.jpg`
      // A frame of its own, or the shop would take equal pictures for one.
      const picture = (await storedAs(orientation)).extend({
        top: orientation,
        left: orientation,
        right: orientation,
        bottom: orientation,
      })
      return photo(name, picture)
    })
    await page.goto(`${addressOf(shop.url)}/admin/photos`)
    await fillSignIn(page)
    await addPhotos(page, [...files, photo(`${way}-b_9.jpg`, quadrants(2400, 1800).withIccProfile('p3'))])
    await button(page, 'Upload (8)').click()
    await expect(page.getByText('Attached: 8')).toBeVisible()

    const pictures = [
      ...(await picturesOf(shop.admin, `sku=${way}-a`)),
      ...(await picturesOf(shop.admin, `sku=${way}-b`)),
    ]
    const quarters = pictures.map(({ colorAt }) => [
      colorAt(0.3, 0.3),
      colorAt(0.7, 0.3),
      colorAt(0.3, 0.7),
      colorAt(0.7, 0.7),
    ])
    expect(quarters).toEqual(Array(8).fill(upright))
  })
}

test('photo staff drop a folder, settle a doubt, set presets, and outlast a reload and a lost connection', async ({
  page,
}, testInfo) => {
  const { admin } = shop
  const staff = await admin.addStaff('photo')
  await admin.must('PUT', '/settings', { cropWidthMax: 600 })
  const images = [await storeBlack(400)]
  await admin.addProduct({ sku: 'KT-7', title: 'Lid', images })
  await admin.addProduct({ sku: 'KT-7-2', title: 'Second lid' })
  const gone = await admin.addProduct({ sku: 'GO-1', title: 'Soon gone' })
  const folder = await writeFolder(testInfo.outputPath('lids'), {
    'KT-7_2.jpg': boxOnWhite('green'),
    'KT-7/1.jpg': boxOnWhite('red'),
    'KT-7/3.jpg': boxOnWhite('blue'),
    'KT-7/4.jpg': boxOnWhite('yellow'),
    'GO-1.jpg': boxOnWhite('black'),
  })

  await openOffice(page, shop, '/admin/photos', staff.user.email)
  await expect(page.getByText('Drop photos or whole folders here')).toBeVisible()
  const devTools = await page.context().newCDPSession(page)
  for (const type of ['dragEnter', 'dragOver', 'drop'] as const) {
    await devTools.send('Input.dispatchDragEvent', {
      type,
      x: 700,
      y: 400,
      data: { items: [], files: [folder], dragOperationsMask: 1 },
    })
  }
  await expect(page.getByText('Files: 5 · Products: 2 · To assign: 1')).toBeVisible()
  await expect(button(page, 'KT-7-2 · Second lid')).toBeVisible()
  await expectAccessible(page)
  await button(page, 'KT-7 · Lid').click()
  await expect(page.getByText('Over the limit: 1')).toBeVisible()
  await page.getByText('Replace its 1').click()

  await tile(page, '1.jpg').click()
  await page.keyboard.press('Shift+ArrowRight')
  await page.getByText('4:3').click()
  await tile(page, '3.jpg').click()
  await page.getByText('Free', { exact: true }).click()
  await tile(page, '4.jpg').click()
  await page.keyboard.press('c')
  await page.keyboard.press('Enter')
  await page.getByRole('dialog').getByText('3:4').click()
  await page.getByRole('dialog').getByLabel('Fit on white').check()
  await expectAccessible(page)
  await button(page, 'Accept and next').click()
  await page.keyboard.press('Escape')

  await test.step('removed photos come back as they were, the last removal first', async () => {
    await tile(page, '4.jpg').click()
    await page.keyboard.press('Delete')
    await expect(tile(page, '1.jpg')).toBeFocused()
    await page.keyboard.press('Control+a')
    await page.keyboard.press('Delete')
    await toast(page, '4 photos removed.').getByRole('button', { name: 'Undo' }).click()
    await expect(page.getByText('Files: 4')).toBeVisible()
    await page.keyboard.press('Control+z')
    await expect(page.getByText('Files: 5')).toBeVisible()
  })

  await batchIsStored(page)
  await page.reload()
  await expect(tile(page, '4.jpg').getByLabel('Crop accepted')).toBeVisible()
  await admin.delete(`/products/${gone._id}`)
  await shop.stop()
  await button(page, 'Upload (5)').click()
  await expect(page.getByText('The shop cannot be reached')).toBeVisible()
  await button(page, 'Pause').click()
  await shop.start()
  await batchIsStored(page)
  await page.reload()
  await expect(sideMenu(page).getByText('0/5')).toBeVisible()
  await button(page, 'Resume').click()

  await expect(page.getByRole('row', { name: /GO-1.jpg Soon gone Failed/ })).toBeVisible()
  await expectAccessible(page)
  expect(await centresOf(admin, 'sku=KT-7')).toEqual(['yellow', 'red', 'green', 'blue'])
  const sizes = (await picturesOf(admin, 'sku=KT-7')).map(({ width, height }) => [width, height])
  expect(sizes).toEqual([
    [600, 800],
    [600, 450],
    [600, 450],
    [600, expect.closeTo(785, -1.5)],
  ])

  const [deletion] = await admin.read(`/activity?record=${gone._id}`)
  await admin.must('POST', `/activity/${deletion._id}/undo`)
  await button(page, 'Try again').click()
  await expect(page.getByText('Attached: 5')).toBeVisible()
  await button(page, 'Finish').click()
  await expect(page.getByText('Drop photos or whole folders here')).toBeVisible()
})

test('a change on the sheet is stored without the page doing anything more', async ({ page, context }) => {
  await openOffice(page, shop, '/admin/photos')
  await addPhotos(page, [photo('one.jpg', boxOnWhite('red')), photo('two.jpg', boxOnWhite('blue'))])
  await expect(page.getByText('Files: 2 · To assign: 2')).toBeVisible()

  for (const [name, key, summary] of [
    ['one.jpg', 'Delete', 'Files: 1 · To assign: 1'],
    ['two.jpg', 'x', 'Files: 1'],
  ]) {
    await tile(page, name).click()
    // An alert halts the page straight after the studio has taken the key.
    await page.evaluate(() => addEventListener('keydown', () => alert(), { once: true }))
    const halted = page.waitForEvent('dialog')
    const pressed = page.keyboard.press(key)
    const alert = await halted
    const second = await context.newPage()
    await second.goto(page.url())
    await expect(second.getByText(summary, { exact: true })).toBeVisible()
    await second.close()
    await alert.dismiss()
    await pressed
  }
})

test('a cancelled upload is taken up again, and a product that has filled up meanwhile can be put right', async ({
  page,
}) => {
  const { admin } = shop
  const lamp = await admin.addProduct({ sku: 'LA-1', title: 'Lamp', barcode: '6111234567895' })
  await admin.addProduct({ sku: 'RU-1', title: 'Wool rug' })
  await openOffice(page, shop, '/admin/settings/photos')
  await page.getByRole('textbox').fill('500')
  await page.keyboard.press('Enter')
  await expect(toast(page, 'The settings are saved')).toBeVisible()

  await openList(page, 'Photo studio')
  await addPhotos(page, [
    photo('IMG_0001.jpg', await barcodeShot('6111234567895')),
    photo('IMG_0002.jpg', boxOnWhite('red')),
    photo('unnamed.jpg', boxOnWhite('blue')),
  ])
  await expect(page.getByText('Files: 3 · Products: 1 · To assign: 1')).toBeVisible()
  await tile(page, 'IMG_0001.jpg').click()
  await page.keyboard.press('Delete')
  await expect(page.getByText('A barcode shot stays')).toBeVisible()

  await test.step('a removed photo whose file a second tab has dropped comes back asking for it', async () => {
    await addPhotos(page, [photo('spare.jpg', boxOnWhite('green'))])
    await expect(page.getByText('Files: 4')).toBeVisible()
    await tile(page, 'spare.jpg').click()
    await page.keyboard.press('Delete')
    await expect(toast(page, 'photo removed')).toBeVisible()
    const second = await page.context().newPage()
    await second.goto(page.url())
    await expect(second.getByText('Files: 3')).toBeVisible()
    await second.close()
    await page.keyboard.press('Control+z')
    await expect(page.getByText('Add it again')).toBeVisible()
    await button(page, 'Remove').click()
  })

  await shop.stop()
  await page.keyboard.press('Control+Enter')
  await button(page, 'Cancel').click()
  await expect(page.getByText('Not sent: 1')).toBeVisible()
  await shop.start()

  await button(page, 'Back to the rest').click()
  await button(page, 'Assign…').first().click()
  await expect(page.getByText('No product matches')).toBeVisible()
  await page.getByRole('combobox').fill('wool')
  await expect(page.getByRole('option', { name: /Wool rug/ })).toBeVisible()
  await expectAccessible(page)
  await page.keyboard.press('Enter')

  const images = await Promise.all([401, 402, 403, 404].map((side) => storeBlack(side)))
  await admin.must('PUT', `/products/${lamp._id}`, { images })
  await button(page, 'Upload (2)').click()
  await expect(page.getByRole('row', { name: /IMG_0002.jpg Lamp Over the limit/ })).toBeVisible()
  await button(page, 'Back to the rest').click()
  await page.getByText('Replace its 4').click()
  await button(page, 'Upload (1)').click()
  await expect(page.getByText('Attached: 2')).toBeVisible()
  expect(await centresOf(admin, 'sku=LA-1')).toEqual(['red'])
  expect(await centresOf(admin, 'sku=RU-1')).toEqual(['blue'])
  expect(await picturesOf(admin, 'sku=RU-1')).toMatchObject([{ width: 500 }])
})
