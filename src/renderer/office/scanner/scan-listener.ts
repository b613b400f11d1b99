/** Tells a scanner's keys from a person's by their pace, wherever the focus is. */
import { isInTextField } from '../ui/use-shortcut'
import { isCharacter, type KeyPress, readingsOf, typedBy } from './readings'

export interface Scan {
  /** The likeliest reading. */
  code: string
  /** All that the keys may have meant, likeliest first. */
  readings: string[]
  /** The words in the scan field, for a search. Else the same as `code`. */
  typed: string
}

/** A longer pause between two keys ends a scan. */
const longestGapMs = 100
/** In a field, where people do type, the keys must also keep up a pace that no hand does. */
const slowestPaceMs = 35
const shortestCode = 2
const shortestCodeInField = 4

type Field = HTMLInputElement | HTMLTextAreaElement

interface Burst {
  presses: KeyPress[]
  startedAt: number
  /** What the focused field held before the first key. */
  textBefore: string
}

function fieldOf(event: Event): Field | undefined {
  const { target } = event
  const isField = target instanceof HTMLInputElement || target instanceof HTMLTextAreaElement
  return isField && isInTextField(event) ? target : undefined
}

const isScanField = (field: Field): boolean => 'scanField' in field.dataset

/** React hears of a new value only if it is set past React's own setter. */
function setText(field: Field, text: string): void {
  Reflect.set(Object.getPrototypeOf(field) as object, 'value', text, field)
  field.dispatchEvent(new Event('input', { bubbles: true }))
}

function swallow(event: Event): void {
  event.preventDefault()
  event.stopImmediatePropagation()
}

/** Listens until the function that it returns is called. */
export function listenForScans(onScan: (scan: Scan) => void): () => void {
  let burst: Burst | undefined
  let lastKeyAt = -Infinity
  let scannedAt = -Infinity
  let release: ReturnType<typeof setTimeout> | undefined
  let isReleasing = false

  /** Outside a field a key may be a shortcut, or a scan's first. It is passed on once no other has followed it. */
  function holdBack(event: KeyboardEvent, isAlone: boolean): void {
    swallow(event)
    if (!isAlone) return
    release = setTimeout(() => {
      isReleasing = true
      event.target?.dispatchEvent(new KeyboardEvent('keydown', event))
      isReleasing = false
    }, longestGapMs)
  }

  function takeCharacter(event: KeyboardEvent): void {
    const field = fieldOf(event)
    // Space presses buttons, which a key that is passed on later cannot do. No code begins with it.
    if (!burst && !field && event.key === ' ') return
    burst ??= { presses: [], startedAt: event.timeStamp, textBefore: field?.value ?? '' }
    burst.presses.push(event)
    if (!field) holdBack(event, burst.presses.length === 1)
  }

  function readingsAt(event: KeyboardEvent): string[] {
    const field = fieldOf(event)
    const { presses = [], startedAt = 0, textBefore = '' } = burst ?? {}
    if (!field) return presses.length >= shortestCode ? readingsOf('', presses) : []

    const paceMs = (event.timeStamp - startedAt) / presses.length
    const isScanned = presses.length >= shortestCodeInField && paceMs <= slowestPaceMs
    if (!isScanField(field)) {
      if (isScanned) setText(field, textBefore)
      return isScanned ? readingsOf('', presses) : []
    }

    const text = field.value
    // Pasted text, and some scanners' drivers, come without keys.
    const hasAllKeys = presses.map(typedBy).join('').length >= text.length - textBefore.length
    const isWhole = hasAllKeys && (isScanned || textBefore === '')
    if (!isWhole && event.key === 'Tab') return []
    setText(field, '')
    return readingsOf(text, isWhole ? presses : [])
  }

  function takeSuffix(event: KeyboardEvent): void {
    const field = fieldOf(event)
    const words = field && isScanField(field) ? field.value.trim() : ''
    const readings = readingsAt(event)
    burst = undefined
    const [code] = readings
    // Some scanners end with both a return and a line feed.
    if (code || event.timeStamp - scannedAt <= slowestPaceMs) swallow(event)
    if (!code) return
    scannedAt = event.timeStamp
    onScan({ code, readings, typed: words || code })
  }

  function onKeyDown(event: KeyboardEvent): void {
    const isCommand = (event.ctrlKey || event.metaKey || event.altKey) && !event.getModifierState('AltGraph')
    const isSuffix = event.key === 'Enter' || event.key === 'Tab'
    if (!isSuffix) scannedAt = -Infinity
    if (isReleasing || isCommand || event.repeat || !(isSuffix || isCharacter(event))) return
    // The keys' own times are used, so a page that is busy drawing does not cut a scan in two.
    if (event.timeStamp - lastKeyAt > longestGapMs) burst = undefined
    else if (!isSuffix) clearTimeout(release)
    lastKeyAt = event.timeStamp
    if (isSuffix) takeSuffix(event)
    else takeCharacter(event)
  }

  window.addEventListener('keydown', onKeyDown, true)
  return () => {
    clearTimeout(release)
    window.removeEventListener('keydown', onKeyDown, true)
  }
}
