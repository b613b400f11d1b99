import { createHash } from 'node:crypto'
import { directionOf } from '@shared/languages'
import { formatMoney } from '@shared/money'
import { wordsIn } from '../locales/words'
import { Html, html } from '../platform/html'
import type { Checkout, PaymentForm } from './card-provider'

const submit = 'document.forms[0].submit()'
const submitScript = new Html(`<script>${submit}</script>`)
const submitHash = createHash('sha256').update(submit).digest('base64')

const style = new Html(`<style>
  :root { color-scheme: light dark; font: 16px/1.5 system-ui, sans-serif; text-align: center }
  main { max-width: 24rem; margin: 12vh auto; padding: 1rem }
  h1 { font-size: 1.125rem }
  strong { font-size: 2rem }
  mark { display: block; padding: 0.75rem; border-radius: 0.5rem; background: #fdf0cf; color: #4a3400 }
  button { width: 100%; padding: 0.875rem; border: 0; border-radius: 0.5rem; background: #14634a; color: #fff; font: inherit; cursor: pointer }
  a { color: inherit }
</style>`)

/** The step between the shop and a provider that is reached by a form. A real one's is posted at once. */
export function payPage(
  { order, shopName, urls }: Checkout,
  form: PaymentForm,
  isPractice: boolean,
): { markup: string; policy: string } {
  const { language } = order
  const t = wordsIn(language)
  const title = t('payment.title', { number: order.number, shop: shopName })
  const inputs = Object.entries(form.fields).map(
    ([name, value]) => html`<input type="hidden" name="${name}" value="${value}" />`,
  )

  const { markup } = html`<!doctype html>
    <html lang="${language}" dir="${directionOf(language)}">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <meta name="robots" content="noindex" />
        <title>${title}</title>
        ${style}
      </head>
      <body>
        <main>
          <h1>${title}</h1>
          <p><strong>${formatMoney(order.totalCentimes, language)}</strong></p>
          ${isPractice && html`<p><mark>${t('payment.practice')}</mark></p>`}
          <form method="post" action="${form.action}">
            ${inputs}
            <button>${t(isPractice ? 'payment.pay' : 'payment.toGateway')}</button>
          </form>
          <p><a href="${urls.cancel}">${t('payment.cancel')}</a></p>
        </main>
        ${!isPractice && submitScript}
      </body>
    </html>`

  // No `form-action`: browsers would also hold it against the redirects of the gateway and the card's bank.
  const policy = `default-src 'none'; style-src 'unsafe-inline'; script-src 'sha256-${submitHash}'; frame-ancestors 'none'; base-uri 'none'`
  return { markup, policy }
}
