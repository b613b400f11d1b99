/** How text is kept safe from a spreadsheet, in files and on the clipboard alike. */

/** Counting the apostrophes already there makes the guard safe to take off again. */
const formulaLike = /^'*(?:\s*[=+\-@]|[\t\r])/

/** Spreadsheets run a cell that begins like a formula. An apostrophe in front keeps it text. */
export const guardFormula = (text: string): string => (formulaLike.test(text) ? `'${text}` : text)
export const unguardFormula = (text: string): string =>
  text.startsWith("'") && formulaLike.test(text) ? text.slice(1) : text

/** `6.11E+12` or `6.11e12`: a long code whose last digits are gone. `1E5` may well be a SKU. */
export const isScientific = (text: string): boolean => /^\d(?:[.,]\d+E\+?|E\+)\d+$/i.test(text)
