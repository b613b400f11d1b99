import type { Language } from './languages'

/** `in 15 minutes`, rounded up so that whoever comes back then is let in. */
export function formatWait(seconds: number, language: Language): string {
  // Morocco writes Arabic with Latin digits.
  const words = new Intl.RelativeTimeFormat(`${language}-u-nu-latn`)
  const minutes = Math.ceil(seconds / 60)
  const wait = minutes <= 90 ? words.format(minutes, 'minute') : words.format(Math.ceil(minutes / 60), 'hour')
  // The standard Arabic reads "within", where "after" is meant.
  return wait.replace('خلال', 'بعد')
}
