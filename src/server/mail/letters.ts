/** What the shop writes to people, as plain text and as HTML from the same parts. */
import { cityNameIn } from '@shared/cities'
import { colorNameIn } from '@shared/colors'
import { directionOf, type Language } from '@shared/languages'
import type { Order } from '@shared/models'
import { formatMoney } from '@shared/money'
import { wordsIn } from '../locales/words'
import { type Html, html } from '../platform/html'

export interface Letter {
  recipient: string
  subject: string
  text: string
  html: string
}

interface Reader {
  name: string
  email: string
}

interface Sender {
  name: string
  phone: string | null
}

type Row = [label: string, amount: string]
type Block = string | { code: string } | { lines: string[] } | { rows: Row[] }

function blockAsText(block: Block): string {
  if (typeof block === 'string') return block
  if ('code' in block) return block.code
  return ('lines' in block ? block.lines : block.rows.map((row) => row.join(': '))).join('\n')
}

/** The last row is the total. */
function rowsAsHtml(rows: Row[]): Html {
  const cell = 'padding: 8px 0; border-bottom: 1px solid #ddd'
  const tableRows = rows.map(
    ([label, amount], index) =>
      html`<tr style="font-weight: ${index === rows.length - 1 ? 'bold' : 'normal'}">
        <td style="${cell}">${label}</td>
        <td style="${cell}; width: 16px"></td>
        <td style="${cell}; text-align: end; white-space: nowrap">${amount}</td>
      </tr>`,
  )
  return html`<table style="width: 100%; border-collapse: collapse">
    ${tableRows}
  </table>`
}

function blockAsHtml(block: Block): Html {
  if (typeof block === 'string') return html`<p>${block}</p>`
  if ('rows' in block) return rowsAsHtml(block.rows)
  if ('code' in block)
    return html`<p style="font-size: 28px; font-weight: bold; letter-spacing: 4px">${block.code}</p>`
  // Each line keeps its own direction, or an Arabic letter would move the 12 of "12 rue Atlas" to its end.
  return html`<p>${block.lines.map((line) => html`<span dir="auto">${line}</span><br />`)}</p>`
}

function compose(shop: Sender, reader: Reader, language: Language, subject: string, body: Block[]): Letter {
  const signature = [shop.name, shop.phone?.replaceAll(' ', '')].filter(Boolean).join(' · ')
  const blocks = [wordsIn(language)('mail.greeting', { name: reader.name }), ...body, signature]
  const style = 'max-width: 520px; margin: 0 auto; font: 16px/1.5 sans-serif'
  const band = 'margin: 0; padding: 18px 20px; border-radius: 12px; background: #0f5c46; color: #ffffff'
  const page = html`<div lang="${language}" dir="${directionOf(language)}" style="${style}">
    <h1 style="${band}; font-size: 22px">${shop.name}</h1>
    <div style="padding: 8px 20px">${blocks.map(blockAsHtml)}</div>
  </div>`
  return { recipient: reader.email, subject, text: blocks.map(blockAsText).join('\n\n'), html: page.markup }
}

export function recoveryLetter(
  shop: Sender,
  reader: Reader,
  language: Language,
  code: string,
  minutes: number,
): Letter {
  const t = wordsIn(language)
  const body = [t('recovery.intro'), { code }, t('recovery.expiry', { minutes })]
  return compose(shop, reader, language, t('recovery.subject', { shop: shop.name }), body)
}

export function orderLetter(shop: Sender, order: Order): Letter {
  const { number, language, coupon, address } = order
  const t = wordsIn(language)
  const money = (centimes: number): string => formatMoney(centimes, language)

  const rows = order.lines.map(({ quantity, title, color, unitCentimes }): Row => {
    const goods = color ? `${title} (${colorNameIn(language, color)})` : title
    return [`${quantity} × ${goods}`, money(quantity * unitCentimes)]
  })
  if (coupon) rows.push([t('order.discount', { name: coupon.name }), money(-order.discountCentimes)])
  rows.push(
    [t('order.delivery'), order.deliveryCentimes > 0 ? money(order.deliveryCentimes) : t('order.free')],
    [t('order.total'), money(order.totalCentimes)],
  )

  const body: Block[] = [t('order.intro', { number }), { rows }, t(`order.${order.paymentMethod}`)]
  if (address.details) {
    const town = `${address.postalCode} ${cityNameIn(language, address.city)}`.trim()
    body.push({ lines: [t('order.address'), address.details, town, address.phone].filter(Boolean) })
  }
  return compose(shop, order.customer, language, t('order.subject', { number, shop: shop.name }), body)
}

export function testLetter(shop: Sender, reader: Reader, language: Language): Letter {
  const t = wordsIn(language)
  return compose(shop, reader, language, t('mail.testSubject', { shop: shop.name }), [t('mail.testText')])
}
