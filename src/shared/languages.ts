export const languages = ['en', 'fr', 'ar'] as const
export type Language = (typeof languages)[number]

export const languageNames: Record<Language, string> = { en: 'English', fr: 'Français', ar: 'العربية' }

export const directionOf = (language: Language): 'ltr' | 'rtl' => (language === 'ar' ? 'rtl' : 'ltr')

/** The first of these locale tags (`fr-MA`) that Hanout speaks, or English. */
export function pickLanguage(tags: readonly (string | null | undefined)[]): Language {
  for (const tag of tags) {
    const spoken = languages.find((language) => language === tag?.toLowerCase().split(/[-_]/)[0])
    if (spoken) return spoken
  }
  return 'en'
}

/** Without thousands marks, so that a sheet in the same language takes it for a number. */
export const decimalText = (decimal: string, language: Language): string =>
  language === 'en' ? decimal : decimal.replace('.', ',')
