const siteNames = new Map([
  ['facebook.com', 'Facebook'],
  ['instagram.com', 'Instagram'],
  ['linkedin.com', 'LinkedIn'],
  ['t.me', 'Telegram'],
  ['tiktok.com', 'TikTok'],
  ['wa.me', 'WhatsApp'],
  ['whatsapp.com', 'WhatsApp'],
  ['x.com', 'X'],
  ['youtube.com', 'YouTube'],
])

/** The name of a well-known network, or else the link's host. */
export function siteName(link: string): string {
  const host = new URL(link).hostname.replace(/^www\./, '')
  return siteNames.get(host.split('.').slice(-2).join('.')) ?? host
}

export const dialAddress = (phone: string): string => `tel:${phone.replace(/[^+\d]/g, '')}`
