import { expect, test } from 'vitest'
import { readTime } from './typed-time'

test('a time is read as people type it, on any layout', () => {
  const halfPastSix = ['18:30', '18h30', '18 H 30', '1830', '١٨:٣٠', '&_"à']
  expect(halfPastSix.map(readTime)).toEqual(halfPastSix.map(() => '18:30'))
  expect(['9', '9h', '930', '130'].map(readTime)).toEqual(['09:00', '09:00', '09:30', '01:30'])
  expect(['', '24', '18:60', '18:3', '18-30', 'soon'].filter(readTime)).toEqual([])
})
