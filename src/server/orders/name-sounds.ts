import { fold } from '@shared/text'

/** What French, English and Arabic spell differently. Whatever maps to nothing is a vowel, or is written as one. */
const sounds: Record<string, string> = {
  ch: 'x',
  sh: 'x',
  kh: 'q',
  gh: 'g',
  dh: 'd',
  th: 't',
  ph: 'f',
  dj: 'j',
  c: 'k',
  q: 'k',
  ب: 'b',
  ت: 't',
  ث: 't',
  ج: 'j',
  ح: 'h',
  خ: 'q',
  د: 'd',
  ذ: 'd',
  ر: 'r',
  ز: 'z',
  س: 's',
  ش: 'x',
  ص: 's',
  ض: 'd',
  ط: 't',
  ظ: 'd',
  غ: 'g',
  ف: 'f',
  ق: 'k',
  ك: 'k',
  گ: 'g',
  ل: 'l',
  م: 'm',
  ن: 'n',
  ه: 'h',
}

const spelling = /[cskgdtp]h|dj|./gu
const consonant = /[bdfghjklmnprstvxz]/

function consonantsOf(word: string): string {
  return word
    .replace(/^ال/, '')
    .replace(spelling, (letters) => sounds[letters] ?? (consonant.test(letters) ? letters : ''))
    .replace(/(.)\1+/g, '$1')
    .replace(/h$/, '')
}

/** A name's consonants, marked off word by word: Mohammed, Muhamad and محمد are all `~mhmd~`. */
export function soundsOf(name: string): string {
  const words = fold(name).match(/\p{L}+/gu) ?? []
  return words
    .filter((word) => word !== 'el' && word !== 'al')
    .map(consonantsOf)
    .filter((consonants) => consonants !== '')
    .map((consonants) => `~${consonants}~`)
    .join(' ')
}
