/** What the number row of a French keyboard types without Shift, from 0 to 9. */
const azertyDigits = 'à&é"\'(-è_ç'
const shortestBarcode = 8

/** Puts right the digits of a scanner that is set to the US layout on a French computer. Other text stays. */
export function scannedDigits(typed: string): string {
  const digits = typed.split('').map((character) => azertyDigits.indexOf(character))
  return digits.length >= shortestBarcode && !digits.includes(-1) ? digits.join('') : typed
}
