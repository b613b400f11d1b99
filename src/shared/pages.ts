/** Which of the built pages answers a path. The server and the desktop's own scheme follow the same map. */
export function pageFor(pathname: string): 'office.html' | 'preview.html' | 'storefront.html' {
  if (/^\/admin(\/|$)/i.test(pathname)) return 'office.html'
  if (/^\/preview\/?$/i.test(pathname)) return 'preview.html'
  return 'storefront.html'
}

/** The storefront's page that tells a shopper how a card payment went. */
export const paymentPagePath = (token: string): string => `/order/payment/${token}`

export const contentPolicy = [
  "default-src 'none'",
  // WebAssembly decodes HEIC photos and reads barcodes.
  "script-src 'self' 'wasm-unsafe-eval'",
  // Ant Design and cropperjs write their styles at run time.
  "style-src 'self' 'unsafe-inline'",
  "img-src 'self' blob: data:",
  "font-src 'self'",
  "connect-src 'self'",
  "frame-src 'self'",
  "frame-ancestors 'self'",
  "form-action 'self'",
  "base-uri 'none'",
].join('; ')
