/** What the shop writes to people, as plain text and as HTML from the same parts. */
import { cityNameIn } from '@shared/cities'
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
type Block = string | { code: string } | { rows: Row[] }

function blockAsText(block: Block): string {
  if (typeof block === 'string') return block
  return 'code' in block ? block.code : block.rows.map((row) => row.join(': ')).join('\n')
}

function blockAsHtml(block: Block): Html {
  if (typeof block === 'string') return html`<p>${block}</p>`
  if ('code' in block)
    return html`<p style="font-size: 28px; font-weight: bold; letter-spacing: 4px">${block.code}</p>`
  const cell = 'padding: 6px 0; border-bottom: 1px solid #ddd'
  const rows = block.rows.map(
    ([label, amount]) =>
      html`<tr>
        <td style="${cell}">${label}</td>
        <td style="${cell}; text-align: end; white-space: nowrap">${amount}</td>
      </tr>`,
  )
  return html`<table style="width: 100%; border-collapse: collapse">
    ${rows}
  </table>`
}

function compose(shop: Sender, reader: Reader, language: Language, subject: string, body: Block[]): Letter {
  const signature = [shop.name, shop.phone?.replaceAll(' ', '')].filter(Boolean).join(' · ')
  const blocks = [wordsIn(language)('mail.greeting', { name: reader.name }), ...body, signature]
  const style = 'max-width: 520px; font: 16px/1.5 sans-serif'
  const page = html`<div lang="${language}" dir="${directionOf(language)}" style="${style}">
    ${blocks.map(blockAsHtml)}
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

  const rows = order.lines.map((line): Row => [
    `${line.quantity} × ${line.title}`,
    money(line.quantity * line.unitCentimes),
  ])
  if (coupon) rows.push([t('order.discount', { name: coupon.name }), money(-order.discountCentimes)])
  rows.push(
    [t('order.delivery'), money(order.deliveryCentimes)],
    [t('order.total'), money(order.totalCentimes)],
  )

  const place = [address.details, cityNameIn(language, address.city), address.phone]
    .filter(Boolean)
    .join(', ')
  const body = [t('order.intro', { number }), { rows }, t(`order.${order.paymentMethod}`)]
  if (address.details) body.push(t('order.address', { address: place }))
  return compose(shop, order.customer, language, t('order.subject', { number, shop: shop.name }), body)
}

export function testLetter(shop: Sender, reader: Reader, language: Language): Letter {
  const t = wordsIn(language)
  return compose(shop, reader, language, t('mail.testSubject', { shop: shop.name }), [t('mail.testText')])
}
