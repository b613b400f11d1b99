import type { Language } from '@shared/languages'
import { Html, html } from '../platform/html'
import type { PageSummary, Visit } from './summaries'

/** About as much as a search result shows. */
const descriptionMax = 160

function shorten(text: string): string {
  const letters = Array.from(text.replace(/\s+/g, ' ').trim())
  if (letters.length <= descriptionMax) return letters.join('')
  return `${letters.slice(0, descriptionMax - 1).join('')}…`
}

/** A script's text knows no entities, so `<` is escaped in JSON's own way: nothing in it can close the element. */
function jsonLd(data: object): Html {
  const json = JSON.stringify(data).replaceAll('<', '\\u003c')
  return new Html(`<script type="application/ld+json">${json}</script>`)
}

export function publicHead({ settings, origin }: Visit, page: PageSummary): Html {
  const url = origin + page.path
  const description = shorten(page.description)
  return html`
    <title>${[page.title, settings.name].filter(Boolean).join(' · ')}</title>
    <meta name="description" content="${description}" />
    <link rel="canonical" href="${url}" />
    <meta property="og:type" content="website" />
    <meta property="og:site_name" content="${settings.name}" />
    <meta property="og:title" content="${page.title ?? settings.name}" />
    <meta property="og:description" content="${description}" />
    <meta property="og:url" content="${url}" />
    ${page.pictureUrl && html`<meta property="og:image" content="${page.pictureUrl}" />`}
    <meta name="twitter:card" content="summary_large_image" />
    ${page.structuredData && jsonLd(page.structuredData)}
  `
}

export const bareHead = ({ settings }: Visit): Html => html`<title>${settings.name}</title>`

/** Puts a head in the place of the built page's title. */
export function withHead(page: string, head: Html, language: Language): string {
  // Given as a function, the replacement is taken as it is: `$&` in a product's title stays text.
  return page
    .replace('<html lang="en">', `<html lang="${language}">`)
    .replace(/<title>.*<\/title>/, () => head.markup)
}
