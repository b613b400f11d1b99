import { expect, test } from 'vitest'
import { type PriceStep, stepPrice } from './prices'

test.each<[number, PriceStep, number]>([
  [33_35, { by: 'percent', value: 10 }, 36_69],
  [19_99, { by: 'percent', value: -12.5 }, 17_49],
  [100_00, { by: 'amount', value: -0.07 }, 99_93],
  [149_00, { by: 'percent', value: 10, ending: '.00' }, 164_00],
  [149_00, { by: 'percent', value: 10, ending: '.90' }, 163_90],
  [100_00, { by: 'percent', value: -20, ending: '.99' }, 79_99],
  [12_34, { by: 'amount', value: 0, ending: '.90' }, 11_90],
  [100_00, { by: 'amount', value: 0.1, ending: '.90' }, 100_90],
  [99_80, { by: 'amount', value: -0.1, ending: '.00' }, 99_00],
  [1_00, { by: 'percent', value: -80, ending: '.90' }, 90],
  [50_00, { by: 'percent', value: -100, ending: '.99' }, 0],
])('%i centimes by %o are %i', (centimes, step, expected) => {
  expect(stepPrice(centimes, step)).toBe(expected)
})
