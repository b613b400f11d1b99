import { cityNameIn } from '@shared/cities'
import { colorNameIn } from '@shared/colors'
import type { Language } from '@shared/languages'
import type { Order, OrderLine } from '@shared/models'
import { formatMoney } from '@shared/money'

interface Facts {
  name: string
  shop: string
  number: number
}

/** Here and not among the locales, of which a page loads only its reader's. These are for the customer. */
const messages: Record<
  Language,
  { opening(facts: Facts): string; total: string; address: string; ask: string }
> = {
  en: {
    opening: ({ name, shop, number }) => `Hello ${name}, this is ${shop} about your order no. ${number}:`,
    total: 'Total:',
    address: 'Delivery:',
    ask: 'Could you confirm it, please?',
  },
  fr: {
    opening: ({ name, shop, number }) => `Bonjour ${name}, ici ${shop}, pour votre commande n° ${number} :`,
    total: 'Total :',
    address: 'Livraison :',
    ask: 'Pouvez-vous la confirmer, s’il vous plaît ?',
  },
  ar: {
    opening: ({ name, shop, number }) => `السلام عليكم ${name}، معكم ${shop} بخصوص طلبكم رقم ${number}:`,
    total: 'المجموع:',
    address: 'التوصيل:',
    ask: 'هل يمكنكم تأكيده من فضلكم؟',
  },
}

function lineWords({ quantity, title, color }: OrderLine, language: Language): string {
  const goods = color ? `${title} (${colorNameIn(language, color)})` : title
  return `${quantity} × ${goods}`
}

function messageAbout(
  { language, customer, number, lines, address, totalCentimes }: Order,
  shop: string,
): string {
  const words = messages[language]
  const place = [address.details, cityNameIn(language, address.city)].filter(Boolean).join(', ')
  return [
    words.opening({ name: customer.name, shop, number }),
    ...lines.map((line) => lineWords(line, language)),
    `${words.total} ${formatMoney(totalCentimes, language)}`,
    ...(place ? [`${words.address} ${place}`] : []),
    words.ask,
  ].join('\n')
}

const international = (phone: string): string => `212${phone.slice(1)}`

export const telLink = (phone: string): string => `tel:+${international(phone)}`

export const whatsAppLink = (phone: string, order: Order, shop: string): string =>
  `https://wa.me/${international(phone)}?text=${encodeURIComponent(messageAbout(order, shop))}`
