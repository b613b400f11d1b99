/**
 * A scanner is a keyboard that presses keys for the layout it was set to, which need not be the computer's. So a scan
 * is read every way that it could be meant, and whoever looks the code up takes the first reading that it knows.
 */
import { toLatinDigits } from '@shared/text'

export type KeyPress = Pick<KeyboardEvent, 'key' | 'code' | 'shiftKey'>

const keysOf = (letters: string): string[] => letters.split('').map((letter) => `Key${letter}`)

/** The keys that type, row by row. A layout lists what each one types. */
const places = [
  '1234567890'.split('').map((digit) => `Digit${digit}`),
  ['Minus', 'Equal'],
  [...keysOf('QWERTYUIOP'), 'BracketLeft', 'BracketRight'],
  [...keysOf('ASDFGHJKL'), 'Semicolon', 'Quote', 'Backslash'],
  [...keysOf('ZXCVBNM'), 'Comma', 'Period', 'Slash'],
].flat()

const us = {
  plain: "1234567890-=qwertyuiop[]asdfghjkl;'\\zxcvbnm,./",
  shifted: '!@#$%^&*()_+QWERTYUIOP{}ASDFGHJKL:"|ZXCVBNM<>?',
}
const azerty = {
  plain: '&é"\'(-è_çà)=azertyuiop^$qsdfghjklmù*wxcvbn,;:!',
  shifted: '1234567890°+AZERTYUIOP¨£QSDFGHJKLM%µWXCVBN?./§',
}
type Layout = typeof us

/** With Num Lock off, the keypad's digits come as arrows. */
const keypadDigit = ({ code }: KeyPress): string | undefined => /^Numpad(\d)$/.exec(code)?.[1]

/** An accent waits for its letter, and the Arabic lam-alif is two letters on one key. */
export const isCharacter = (press: KeyPress): boolean =>
  press.key.length === 1 || places.includes(press.code) || keypadDigit(press) !== undefined

export const typedBy = (press: KeyPress): string =>
  keypadDigit(press) ?? (press.key === 'Dead' ? '^' : press.key)

function meantOn(layout: Layout, press: KeyPress): string {
  return (press.shiftKey ? layout.shifted : layout.plain)[places.indexOf(press.code)] ?? typedBy(press)
}

function fromAzerty(typed: string): string {
  const [from, to] = [azerty.plain + azerty.shifted, us.plain + us.shifted]
  return typed.replace(/./g, (character) => to[from.indexOf(character)] ?? character)
}

const looksLikeCode = (reading: string): boolean => /^#?[a-z\d]+([-_./ ][a-z\d]+)*$/i.test(reading)

/** Likeliest first. `text` is what a field holds, typed or pasted; `presses` are the keys of a scan. */
export function readingsOf(text: string, presses: KeyPress[]): string[] {
  const byKeys = [typedBy, meantOn.bind(null, us), meantOn.bind(null, azerty)].map((read) =>
    presses.map(read).join(''),
  )
  const tidied = [text, ...byKeys, fromAzerty(text)].map((reading) => toLatinDigits(reading).trim())
  const readings = [...new Set(tidied)].filter(Boolean)
  return readings.toSorted((a, b) => Number(looksLikeCode(b)) - Number(looksLikeCode(a)))
}

/** For a form's barcode field: puts right the digits of a US scanner on a French computer. Other text stays. */
export function scannedDigits(typed: string): string {
  const digits = fromAzerty(typed)
  return /^\d{8,}$/.test(digits) ? digits : typed
}
