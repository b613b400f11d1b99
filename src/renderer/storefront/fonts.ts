import './fonts.css'
import i18next from 'i18next'

const patienceMs = 100

/** Gives the fonts of the page's language a moment to arrive. A slow connection starts with the system's own. */
export async function awaitFontsBriefly(): Promise<void> {
  const sample = `0 ${i18next.t('storefront:nav.home')}`
  const loading = document.fonts.load(getComputedStyle(document.body).font, sample)
  await Promise.race([Promise.allSettled([loading]), new Promise((done) => setTimeout(done, patienceMs))])
}
