import type { Page } from '@playwright/test'

const gapSeconds = 0.004
const azertyDigits = 'à&é"\'(-è_ç'
const azertyLetters = { A: 'Q', Q: 'A', W: 'Z', Z: 'W', M: '?' }

/** What a French computer makes of the key that a US scanner presses for this digit, capital or dash. */
function onAzerty(character: string) {
  if (character === '-') return { code: 'Minus', key: ')' }
  if (/\d/.test(character)) return { code: `Digit${character}`, key: azertyDigits[Number(character)] }
  return { code: `Key${character}`, key: azertyLetters[character] ?? character, modifiers: 8 }
}

/**
 * A scanner set to the US layout on an AZERTY computer. Its keys carry a scanner's own times, 4 ms apart, however
 * busy the machine is. Several codes follow one another without waiting for the page.
 */
export async function plugInScanner(page: Page) {
  const session = await page.context().newCDPSession(page)
  let timestamp = 0
  return async (codes: string | string[], suffix: 'Enter' | 'Tab' = 'Enter') => {
    const end = { code: suffix, key: suffix, windowsVirtualKeyCode: suffix === 'Enter' ? 13 : 9 }
    const presses = [codes].flat().flatMap((code) => [...code.split('').map(onAzerty), end])
    timestamp = Math.max(timestamp, Date.now() / 1000 - presses.length * gapSeconds)
    await Promise.all(
      presses.map((press) => {
        timestamp += gapSeconds
        const text = press === end ? undefined : press.key
        return session.send('Input.dispatchKeyEvent', { type: 'keyDown', timestamp, text, ...press })
      }),
    )
  }
}
