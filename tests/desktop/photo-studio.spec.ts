import { request as forward } from 'node:http'
import { openList } from '../support/main-job'
import { drawing, plain, quadrants, upright } from '../support/picture-fixtures'
import {
  barcodeShot,
  boxOnWhite,
  centresOf,
  heicQuadrants,
  picturesOf,
  shotAt,
  storedAs,
  tile,
  writeFolder,
} from '../support/studio-fixtures'
import { button, connect, expect, signIn, test } from './fixtures'
import { recordingServer } from './mock-servers'

/** Passes everything on to the shop, and loses the answer to the first creation and the first edit of a product. */
async function lossyProxy(shopUrl: string) {
  const lost = new Set()
  const proxy = await recordingServer((request, response) => {
    const { method, url, headers } = request
    const onward = forward(shopUrl + url, { method, headers }, (answer) => {
      if (method !== 'GET' && url.includes('/products') && !lost.has(method)) lost.add(method)
      else answer.pipe(response.writeHead(answer.statusCode, answer.headers))
    })
    request.pipe(onward.on('error', () => response.destroy()))
  })
  return { ...proxy, lost }
}

test('a mixed folder becomes the right pictures on the right products, across a crash', async ({
  desktop,
  server,
}, testInfo) => {
  const { admin } = server
  const old = new FormData()
  old.append('image', new Blob([await plain('black').jpeg().toBuffer()]))
  const images = [(await admin.create('/pictures', old)).name]
  await admin.addProduct({ sku: 'KT-1', title: 'Small pot' })
  await admin.addProduct({ sku: 'KT-10', title: 'Large pot', images })
  await admin.addProduct({ sku: 'KT-104', title: 'Tagine' })
  await admin.addProduct({ sku: 'TH-1', title: 'Théière inox' })
  await admin.addProduct({ sku: 'LA-1', title: 'Lantern', barcode: '6111234567895' })
  await admin.addProduct({ sku: 'RU-1', title: 'Rug', barcode: '6110000000017' })

  const whole = await quadrants().jpeg().toBuffer()
  const folder = await writeFolder(testInfo.outputPath('shoot'), {
    // The camera's counter rolls over, so only its clock tells the order.
    'IMG_9998.JPG': shotAt(await barcodeShot('6111234567895'), 1),
    'IMG_9999.JPG': shotAt(boxOnWhite('red'), 2),
    'IMG_0001.JPG': shotAt(boxOnWhite('green'), 3),
    'IMG_0002.JPG': shotAt(await barcodeShot('611999999999'), 4),
    'IMG_0003.JPG': shotAt(boxOnWhite('blue'), 5),
    'more/IMG_0100.JPG': shotAt(boxOnWhite('yellow'), 30),
    'KT-10.avif': boxOnWhite('yellow'),
    'KT-104/front.heic': heicQuadrants,
    'KT-104_2.jpg': await storedAs(6),
    'kt 104 (3).JPG': await storedAs(7),
    'KT-104_4.jpg': quadrants(2400, 1800).withIccProfile('p3'),
    'theiere inox_1.png': drawing(900, 900, '<circle cx="450" cy="450" r="200" fill="#1e3cdc"/>'),
    'theiere inox_2.jpg': plain('charcoal').withIccProfile('cmyk'),
    'theiere inox_3.webp': boxOnWhite('green'),
    'cut.jpg': whole.subarray(0, whole.length / 2),
    'tiny.jpg': quadrants(200, 150),
    'notes.txt': 'Shot on Tuesday',
    'Thumbs.db': 'x',
    '.DS_Store': 'x',
  })

  await using proxy = await lossyProxy(server.url)
  let office = await desktop.launch()
  await connect(office, proxy.url)
  await signIn(office)
  await openList(office, 'Photo studio')
  await office.getByLabel('Add a folder').setInputFiles(folder)

  await expect(office.getByText('Files: 17 · Products: 4 · To assign: 2 · Refused: 3')).toBeVisible()
  await expect(office.getByText('shoot/cut.jpg This photo is damaged')).toBeVisible()
  await expect(office.getByText('shoot/tiny.jpg Image width cannot be less than 300px')).toBeVisible()
  await expect(office.getByText('shoot/notes.txt This file is not a photo')).toBeVisible()

  await test.step('the rest are assigned a run at a time, to a new draft and by scanner', async () => {
    await office.keyboard.press('a')
    await office.getByRole('tab', { name: 'New draft product' }).click()
    await expect(office.getByRole('textbox', { name: 'Barcode' })).toHaveValue(/^611999999999\d$/)
    await office.getByLabel('Product Name').fill('Blue box')
    await office.getByLabel('Current Price').fill('49,90')
    await office.keyboard.press('Enter')
    await office.getByRole('tab', { name: 'Existing product' }).click()
    await expect(office.getByRole('combobox')).toBeFocused()
    // 6110000000017, from a US scanner on a French keyboard.
    await office.keyboard.type('-&&àààààààà&è\n')
    await expect(office.getByText('Files: 17 · Products: 6 · Refused: 3')).toBeVisible()
  })

  await test.step('a crop is changed by keyboard', async () => {
    await tile(office, 'IMG_0100.JPG').dblclick()
    await expect(office.getByRole('application', { name: 'Crop frame' })).toBeFocused()
    await office.keyboard.press('r')
    await office.keyboard.press('Enter')
    await office.keyboard.press('Escape')
  })

  await test.step('the app is killed after the shop has written, and before it has heard so', async () => {
    await button(office, 'Upload (12)').click()
    await expect.poll(() => proxy.lost).toEqual(new Set(['POST', 'PUT']))
    await desktop.kill()
    office = await desktop.launch()
    await expect(office.getByText('The photo upload has ended')).toBeVisible()
  })

  expect(await centresOf(admin, 'sku=KT-1')).toEqual([])
  expect(await centresOf(admin, 'sku=KT-10')).toEqual(['black', 'yellow'])
  expect(await centresOf(admin, 'sku=LA-1')).toEqual(['red', 'green'])
  expect(await centresOf(admin, 'status=draft&price=49.9')).toEqual(['blue'])
  expect(await centresOf(admin, 'sku=TH-1')).toEqual(['blue', 'charcoal', 'green'])
  expect((await picturesOf(admin, 'sku=TH-1'))[0].corners).toEqual(Array(4).fill('white'))

  const tagine = await picturesOf(admin, 'sku=KT-104')
  expect(tagine.map(({ width }) => width)).toEqual([640, 800, 800, 800])
  for (const { colorAt, format, space, orientation } of tagine) {
    expect([format, space, orientation]).toEqual(['jpeg', 'srgb', undefined])
    expect([colorAt(0.3, 0.3), colorAt(0.7, 0.3), colorAt(0.3, 0.7), colorAt(0.7, 0.7)]).toEqual(upright)
  }

  // The box is centred with a twelfth of the frame to spare, and this one was turned on its side.
  const [{ colorAt, width, height }] = await picturesOf(admin, 'sku=RU-1')
  expect([width, height]).toEqual([800, 800])
  expect([0.06, 0.12, 0.88, 0.94].map((across) => colorAt(across, 0.5))).toEqual([
    'white',
    'yellow',
    'yellow',
    'white',
  ])
  expect([0.17, 0.24, 0.76, 0.83].map((down) => colorAt(0.5, down))).toEqual([
    'white',
    'yellow',
    'yellow',
    'white',
  ])

  await openList(office, 'Photo studio')
  await expect(office.getByText('Attached: 12')).toBeVisible()
  await expect(office.getByRole('row', { name: /IMG_9998.JPG Lantern Left out/ })).toBeVisible()
  await button(office, 'Undo the batch').click()
  await expect(button(office, 'Upload (12)')).toBeVisible()
  expect((await admin.read('/products')).flatMap((product) => product.images)).toEqual(images)
  expect(await admin.read('/products?status=draft')).toEqual([])
})
