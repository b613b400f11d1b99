import iconv from 'iconv-lite'
import { describe, expect, test } from 'vitest'
import { readProductFile } from '@server/import/file/read-product-file'
import { limits } from '@shared/limits'
import { csvOf, styles, workbookOf, zipOf } from '../support/sheet-fixtures'

const read = (file, options?) => readProductFile(typeof file === 'string' ? Buffer.from(file) : file, options)
const valuesOf = async (file, options?) => (await read(file, options)).products.map(({ values }) => values)
const placed = (problems) => problems.map(({ row, column, code }) => `${row} ${column} ${code}`)
const pricesOf = async (prices: string[], options?) => {
  const file = await read(csvOf([['sku', 'price'], ...prices.map((price, at) => [`A${at}`, price])]), options)
  return [...file.products.map(({ values }) => values.priceCentimes), ...placed(file.errors)]
}

describe('a sheet as people save it', () => {
  const pan = { sku: 'A1', title: 'Poêle, 28 cm', priceCentimes: 1299_00 }

  test.each([
    ['semicolons', 'sku;title;price\nA1;Poêle, 28 cm;1299'],
    ['tabs', 'sku\ttitle\tprice\r\nA1\tPoêle, 28 cm\t1,299.00\r\n'],
    ['a sep line', '\ufeffsep=|\r\nsku|title|price\r\nA1|Poêle, 28 cm|1299'],
    ['spaces after commas', 'sku, title, price\rA1, "Poêle, 28 cm", 1299'],
    [
      'title, blank and repeated rows',
      'Tarif 2026, hiver\n\nRéf.;Désignation;Prix TTC (DH)\n;;\n A1 ;Poêle, 28 cm;1 299,00 DH\nRéf.;Désignation;Prix TTC (DH)',
    ],
    ['Arabic headings and digits', 'المرجع,اسم المنتج,الثمن\nA١,"Poêle, 28 cm",١٢٩٩'],
    ['headings in two languages', 'Référence / المرجع;Nom / الاسم;Prix / السعر\nA1;Poêle, 28 cm;1299'],
    ['everything in column A', '"sku,title,price";\n"A1,""Poêle, 28 cm"",1299";'],
    ["a terminal's colours", 'sku;title;price\nA1;"\u001b[1;32mPoêle, 28 cm\u001b[0m";1299'],
    ['UTF-16', iconv.encode('sku\ttitle\tprice\nA1\tPoêle, 28 cm\t1299', 'utf-16le', { addBOM: true })],
    ['UTF-16 without a mark', iconv.encode('sku;title;price\nA1;Poêle, 28 cm;1299', 'utf-16be')],
  ])('%s', async (_name, file) => {
    const { products, errors } = await read(file)
    expect([products.map(({ values }) => values), errors]).toEqual([[pan], []])
  })

  test.each([
    'title\tprice\tsku\nPan\t5\tA1\nPot\t6\tA2\nLid\t7\t',
    'title,price,sku\nPan,5,A1\nPot,6,A2\nLid,7,"A3" ',
  ])('the last row keeps all its cells: %j', async (text) => {
    const { products, errors, warnings } = await read(text)
    expect([products.length, errors, warnings]).toEqual([3, [], []])
  })

  test.each([
    ['windows-1252', 'Théière à 5 € l’œuf'],
    ['windows-1252', 'CRÉÉE à Fès'],
    ['windows-1256', 'عطر'],
    ['windows-1256', 'بن 250'],
    ['windows-1256', 'Théière إبريق'],
    ['macintosh', 'Théière'],
  ])('%s is guessed for %s, and said to be a guess', async (encoding, title) => {
    const file = await read(iconv.encode(`title,price\n${title},5`, encoding))
    expect(file).toMatchObject({ encoding, isEncodingGuessed: true, products: [{ values: { title } }] })
    expect(placed(file.warnings)).toEqual(['1  encoding-guessed'])
  })

  test('the encoding and the mapping can be corrected', async () => {
    const bytes = iconv.encode('Quoi;Combien;Prix\nعطر;5;9', 'windows-1256')
    expect(placed((await read(bytes)).errors)).toEqual(['1  no-key-column'])
    const options = { encoding: 'windows-1252', mapping: { 0: 'title', 1: 'price', 2: null } }
    expect(await valuesOf(bytes, options)).toEqual([{ title: 'ÚØÑ', priceCentimes: 500 }])
  })

  test('a file without headings loses no row once it is mapped', async () => {
    const file = 'Teapot,5\nKettle,6'
    expect(placed((await read(file)).errors)).toEqual(['0  no-headings'])
    expect(await valuesOf(file, { mapping: { 0: 'title', 1: 'price' } })).toHaveLength(2)
  })

  test('1,800 is read only where the file or its reader settles it', async () => {
    expect(await pricesOf(['149,90', '1 299,00', '1,800'])).toEqual([
      149_90,
      1299_00,
      '4 price ambiguous-number',
    ])
    expect(await pricesOf(['1.299E+03', 'n/a'])).toEqual([1299_00, '3 price not-a-number'])
    expect(await pricesOf(['1.800'])).toEqual(['2 price ambiguous-number'])
    expect(await pricesOf(['149.90', '1,800'])).toEqual([149_90, 1800_00])
    expect(await pricesOf(['149,90', '1.800'])).toEqual([149_90, 1800_00])
    expect(await pricesOf(['1,800'], { decimalMark: ',' })).toEqual([1_80])
  })

  test('each bad cell is named by row, column and cause', async () => {
    const rows = [
      'sku,barcode,title,price,stock,status',
      '0042,,Good one,5,1,Actif',
      'A3,6.11123E+12,Teapot,5,,',
      'A4,,Teapot,149,90,,',
      'A5,,Teapot,$5,1.5,sold out',
      'A6,,???? ???,-5,#REF!,',
      'A7,,ThÃ©iÃ¨re,free,,',
      'Total,,,169,,',
    ]
    const file = await read(rows.join('\n'), { language: 'fr' })
    expect(file.products).toEqual([
      {
        row: 2,
        values: { sku: '0042', title: 'Good one', priceCentimes: 500, quantity: 1, status: 'active' },
        empty: ['barcode'],
      },
    ])
    expect(placed(file.errors)).toEqual([
      '3 barcode lost-digits',
      '4  extra-cells',
      '5 price other-currency',
      '5 stock not-whole',
      '5 status unknown-status',
      '6 title lost-letters',
      '6 price out-of-range',
      '6 stock error-value',
      '7 title garbled',
      '7 price not-a-number',
    ])
    expect(file.errors.at(-1).message).toBe('« free » n’est pas un nombre.')
    expect(placed(file.warnings)).toEqual(['8  total-row'])
  })

  test('totals become no products, however they are worded', async () => {
    const rows = [
      ['Tagine;100', 'Bol;20,50', 'Total Cuisine;120,50'],
      ['Total Quartz;90', 'Sous-total Auto;90'],
      ['Total (DH);210,50', 'Montant total;1,800', 'مجموع المبلغ;5'],
    ]
    const file = await read(['Désignation;Prix', ...rows.flat()].join('\n'))
    expect(file.products.map(({ values }) => values.title)).toEqual(['Tagine', 'Bol', 'Total Quartz'])
    expect(placed(file.warnings)).toEqual([4, 6, 7, 8, 9].map((row) => `${row}  total-row`))
  })

  test.each([
    ['Prix;Nouveau prix', { priceCentimes: 120_00 }],
    ['Price (wholesale);Price', { priceCentimes: 120_00 }],
    ['Prix (gros);Prix (détail)', { priceCentimes: 120_00 }],
    ['Price (cost);Price', { costCentimes: 100_00, priceCentimes: 120_00 }],
    ['Stock;New stock', { quantity: 120 }],
  ])('of %s, the second is what the shop takes', async (headings, values) => {
    expect(await valuesOf(`sku;${headings}\nA1;100;120`)).toEqual([{ sku: 'A1', ...values }])
  })

  test('a barcode that has lost its digits is not taken in silence', async () => {
    const file = await read('sku,barcode\n1E5,6.11123e12\n2E5,6111230000000')
    expect(placed([...file.errors, ...file.warnings])).toEqual([
      '2 barcode lost-digits',
      '3 barcode round-barcode',
    ])
  })

  test("a sheet's own ids are left out, and a product may be called Total", async () => {
    const file = await read(
      'ID,Name,SKU,Price,Prix promo,Category,Colour\n1,Total,OIL-5,90,80,Car > Oil,Noir',
    )
    expect(file.dialect).toBe('own')
    expect(file.products[0].values).toEqual({
      sku: 'OIL-5',
      title: 'Total',
      priceCentimes: 80_00,
      compareAtCentimes: 90_00,
      category: 'Car',
      subCategories: ['Oil'],
      colors: ['#000000'],
    })
  })
})

test("a workbook's cells are read as they are shown", async () => {
  const sheets = {
    Notes: [['Prices for the winter']],
    Stock: [
      ['Winter'],
      [],
      ['Category', 'SKU', 'EAN', 'Price'],
      [
        'Tea & coffee',
        { value: 42, style: styles.padded },
        6111234567895,
        { value: 149.89999999999998, style: styles.dirhams },
      ],
      ['', 42, '', { value: 1.8, formula: 'A1*2' }],
      ['', { value: 46024, style: styles.date }, 1234567890123456e2, { formula: 'A1*2' }],
      ['', 'B', { value: '#N/A', type: 'e' }, { value: 0.15, style: styles.percent }],
    ],
  }
  const bytes = await workbookOf(sheets, '<mergeCells><mergeCell ref="A4:A5"/></mergeCells>')
  const file = await read(bytes)
  expect(file).toMatchObject({ sheet: 'Stock', sheets: ['Notes', 'Stock'], headingRow: 3 })
  expect(file.products.map(({ values }) => values)).toEqual([
    { category: 'Tea & coffee', sku: '0042', barcode: '6111234567895', priceCentimes: 149_90 },
    { category: 'Tea & coffee', sku: '42', priceCentimes: 1_80 },
  ])
  expect(placed(file.errors)).toEqual([
    '6 SKU date',
    '6 EAN lost-digits',
    '6 Price uncomputed',
    '7 EAN error-value',
    '7 Price not-a-number',
  ])
  await expect(read(bytes, { sheet: 'Summer' })).rejects.toThrow('The workbook has: Notes, Stock.')
})

test('a file that cannot be read is refused with its reason', async () => {
  const workbook = await workbookOf({
    Stock: [
      ['sku', 'price'],
      ['A1', 5],
    ],
  })
  const bomb = await zipOf({ '_rels/.rels': Buffer.alloc(30_000_000, ' ') })
  const lyingBomb = Buffer.from(bomb)
  lyingBomb.writeUInt32LE(500, lyingBomb.lastIndexOf('PK\x01\x02') + 24)
  const files = [
    ['empty', ' \r\n'],
    ['no-spreadsheet', '%PDF-1.7'],
    ['other-format', Buffer.from('d0cf11e0a1b11ae1', 'hex')],
    ['other-format', await zipOf({ 'content.xml': '<office/>' })],
    ['other-format', '<html><table><tr><td>sku'],
    ['zip', await zipOf({ 'products.csv': 'sku,price' })],
    ['not-text', Buffer.from([1, 0, 0, 2, 200, 0, 0, 9])],
    ['damaged', workbook.subarray(0, -30)],
    ['open-quote', 'sku,title\nA1,"Teapot\nA2,Kettle'],
    ['too-packed', bomb],
    ['damaged', lyingBomb],
    ['too-many-rows', `sku,price\n${'A,1\n'.repeat(limits.sheet.rowsMax + 1)}`],
  ]
  for (const [reason, file] of files)
    await expect(read(file), reason).rejects.toMatchObject({ details: { reason } })
})

describe("other shops' files", () => {
  test('Shopify: each variant is a product, wherever its row has been sorted to', async () => {
    const file = await read(
      csvOf([
        [
          'Handle',
          'Title',
          'Body (HTML)',
          'Vendor',
          'Type',
          'Option1 Value',
          'Variant Price',
          'Variant Compare At Price',
          'Variant Inventory Qty',
          'Variant Barcode',
          'Image Src',
          'Status',
        ],
        ['caftan', '', '', '', '', 'L', '950.00', '0.00', '-2', '', '', ''],
        [
          'caftan',
          'Caftan',
          '<p>Silk &amp; gold thread</p><ul><li>Hand sewn</li></ul><style>p{}</style>',
          'Fassi',
          'Robes',
          'M',
          '900.00',
          '1200.00',
          '3',
          "'0611",
          'https://shop.test/a.jpg',
          'draft',
        ],
        ['caftan', '', '', '', '', '', '', '', '', '', 'https://shop.test/w_1,h_2/b.jpg', ''],
        ['belt', 'Belt', '', '', '', 'Default Title', '90', '', '', '', '', 'active'],
      ]),
    )
    const shared = {
      description: 'Silk & gold thread\n• Hand sewn',
      brand: 'Fassi',
      category: 'Robes',
      status: 'draft',
      pictures: ['https://shop.test/a.jpg', 'https://shop.test/w_1,h_2/b.jpg'],
    }
    expect(file.dialect).toBe('shopify')
    expect(file.products.map(({ values }) => values)).toEqual([
      { ...shared, title: 'Caftan - L', priceCentimes: 950_00, compareAtCentimes: null, quantity: 0 },
      {
        ...shared,
        title: 'Caftan - M',
        priceCentimes: 900_00,
        compareAtCentimes: 1200_00,
        quantity: 3,
        barcode: '0611',
      },
      { title: 'Belt', priceCentimes: 90_00, status: 'active' },
    ])
    expect(placed(file.warnings)).toEqual(['2 Variant Inventory Qty oversold'])
  })

  test("WooCommerce, in French: variations take their parent's category, and a sale its dates", async () => {
    const rows = [
      'ID,Type,UGS,Nom,Publié,Date de fin de promo,En stock ?,Stock,Tarif promo,Tarif régulier,Catégories,Parent,Valeur(s) de l’attribut 1',
      '8,variation,B-40,Babouche,1.0,,1,4,"99,5",120,,id:7,40',
      '7.0,variable,B,Babouche,1,,1,,,,"Chaussures > Cuir, Chaussures > Homme, Soldes",,"40, 41"',
      '9,simple,T,Tapis,-1,2026-01-31 23:59:59,1,2,500,800,Non classé,,',
      '10,grouped,G,Salon,1,,1,,,,,,',
    ]
    const file = await read(rows.join('\n'), { today: '2026-02-01' })
    expect(file.dialect).toBe('woocommerce')
    expect(file.products.map(({ values }) => values)).toEqual([
      {
        sku: 'B-40',
        title: 'Babouche - 40',
        priceCentimes: 99_50,
        compareAtCentimes: 120_00,
        quantity: 4,
        status: 'active',
        category: 'Chaussures',
        subCategories: ['Cuir', 'Homme'],
      },
      {
        sku: 'T',
        title: 'Tapis',
        priceCentimes: 800_00,
        compareAtCentimes: null,
        quantity: 2,
        status: 'draft',
      },
    ])
    expect(placed(file.warnings)).toEqual(['4 Tarif promo sale-not-on', '5  group-row'])

    const uncounted = await read([rows[0], '9,simple,T,Tapis,1.0,,1.0,,,800,,,'].join('\n'))
    expect(placed(uncounted.warnings)).toEqual(['1 Stock stock-not-counted'])
  })

  test('PrestaShop: a discount counts while it is on', async () => {
    const rows = [
      'Product ID;Name *;Categories (x,y,z...);Price tax excluded;Wholesale price;Discount amount;Discount percent;Discount to (yyyy-mm-dd);Reference #',
      '1;Lantern;Home,Lights,Brass;104.166667;60;;10;31-déc.-26;L1',
      '2;Mirror;Home;300;;50;;01/02/2025;M1',
      '3;Basket;;80;;5;;01/12/2026;B1',
    ]
    const file = await read(rows.join('\n'), { today: '2026-06-01' })
    expect(file.dialect).toBe('prestashop')
    expect(file.products.map(({ values }) => values)).toEqual([
      {
        sku: 'L1',
        title: 'Lantern',
        priceCentimes: 93_75,
        compareAtCentimes: 104_17,
        costCentimes: 60_00,
        category: 'Lights',
        subCategories: ['Brass'],
      },
      { sku: 'M1', title: 'Mirror', priceCentimes: 300_00, compareAtCentimes: null },
    ])
    expect(placed(file.errors)).toEqual(['4 Discount to (yyyy-mm-dd) unclear-day'])
    expect(file.warnings.map(({ code }) => code)).toEqual(['tax-excluded', 'rounded', 'sale-not-on'])
  })

  test.each([
    'Product ID*;Attribute (Name:Type:Position)*;Value (Value:Position)*;Reference;Impact on price;Quantity',
    'ID produit*;Attribut (Nom:Type:Position)*;Valeur (Valeur:Position)*;Référence;Impact sur le prix;Quantité',
  ])('PrestaShop: combinations are refused until they have names: %s', async (headings) => {
    const row = '1;Size:select:0;M:0;L1-M;20;7'
    await expect(read(`${headings}\n${row}`)).rejects.toMatchObject({ details: { reason: 'combinations' } })
    expect(await valuesOf(`${headings};Name;Price\n${row};Lantern - M;120`)).toEqual([
      { sku: 'L1-M', title: 'Lantern - M', priceCentimes: 120_00, quantity: 7 },
    ])
  })
})
