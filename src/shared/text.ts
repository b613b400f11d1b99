/** Arabic-Indic and Persian digits as 0 to 9. Both blocks start at a multiple of sixteen. */
export const toLatinDigits = (text: string): string =>
  text.replace(/[٠-٩۰-۹]/g, (digit) => String(digit.charCodeAt(0) % 16))

const plainLetters: Record<string, string> = {
  ة: 'ه',
  ى: 'ي',
  ی: 'ي',
  ک: 'ك',
  ٱ: 'ا',
  œ: 'oe',
  æ: 'ae',
  ß: 'ss',
  ς: 'σ',
  '’': "'",
}

const plainAscii = /^[ -~]*$/
const untidyOrNotAscii = /[^ -~]| {2}|^ | $/

/** The form in which text is searched and compared: no case, accents, Arabic diacritics or letter forms. */
export function fold(text: string): string {
  // Most of an import needs none of the slow steps.
  if (!untidyOrNotAscii.test(text)) return text.toLowerCase()
  if (plainAscii.test(text)) return text.toLowerCase().replace(/ {2,}/g, ' ').trim()
  return toLatinDigits(text)
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[\p{M}\p{Cf}ـ]/gu, '')
    .replace(/[ةىیکٱœæßς’]/g, (letter) => plainLetters[letter] ?? letter)
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim()
}

/** Folded words and numbers, whatever parts them: `KT-104`, `kt 104` and `KT104` are all `kt 104`. */
export function wordsOf(text: string): string {
  const words = plainAscii.test(text)
    ? text.toLowerCase().match(/[a-z]+|\d+/g)
    : fold(text).match(/\p{L}+|\p{N}+/gu)
  return words?.join(' ') ?? ''
}
