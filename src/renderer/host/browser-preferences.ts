import type { Preferences } from './host'

/** A browser may refuse storage altogether; the page then works without remembering. */
export const browserPreferences: Preferences = {
  get(key) {
    try {
      return localStorage.getItem(`hanout.${key}`) ?? undefined
    } catch {
      return undefined
    }
  },
  set(key, value) {
    try {
      localStorage.setItem(`hanout.${key}`, value)
    } catch (error) {
      console.warn(`The preference "${key}" was not saved`, error)
    }
  },
}
