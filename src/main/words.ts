import { app } from 'electron'
import { type Language, pickLanguage } from '@shared/languages'
import ar from './locales/ar.json'
import en from './locales/en.json'
import fr from './locales/fr.json'
import { settings } from './settings'

// The type makes a missing translation a compile error.
const locales: Record<Language, typeof en> = { en, fr, ar }

/** The language chosen in the office, or else the system's. */
export function officeLanguage(): Language {
  const chosen = settings.get('officePreferences')?.language
  return pickLanguage([chosen, app.getLocale(), ...app.getPreferredSystemLanguages()])
}

/** The words of the native menus and dialogs. */
export const words = (): typeof en => locales[officeLanguage()]
