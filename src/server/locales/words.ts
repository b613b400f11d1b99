import type { Language } from '@shared/languages'
import ar from './ar.json'
import en from './en.json'
import fr from './fr.json'

const locales: Record<Language, typeof en> = { en, fr, ar }

/** The words of the server's own mails and pages. `{{name}}` stands for one of the values. */
export function wordsIn(language: Language) {
  return (key: keyof typeof en, values: Record<string, string | number> = {}): string =>
    locales[language][key].replace(/{{(\w+)}}/g, (_, name: string) => String(values[name]))
}
