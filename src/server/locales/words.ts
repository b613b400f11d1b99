import type { Language } from '@shared/languages'
import ar from './ar.json'
import en from './en.json'
import fr from './fr.json'

export type Words = typeof en

const locales: Record<Language, Words> = { en, fr, ar }

/** `{{name}}` stands for one of the values. */
export const fillIn = (words: string, values: Record<string, string | number>): string =>
  words.replace(/{{(\w+)}}/g, (_, name: string) => String(values[name]))

/** The words of the server's own mails and pages. */
export function wordsIn(language: Language) {
  return (key: keyof Words, values: Record<string, string | number> = {}): string =>
    fillIn(locales[language][key], values)
}
