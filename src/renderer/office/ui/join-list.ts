import i18next from 'i18next'

/** A list on one line, with the comma of the reader's language. */
export const joinList = (items: unknown[]): string => items.join(i18next.language === 'ar' ? '، ' : ', ')
