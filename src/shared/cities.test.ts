import { expect, test } from 'vitest'
import { cities, suggestCities, usualCityName } from './cities'

test('every spelling of a city leads to that city alone', () => {
  for (const { name, arabic, variants } of cities) {
    for (const spelling of [name, arabic, ...variants]) expect(usualCityName(spelling)).toBe(name)
  }
})

test.each([
  ['  casa ', 'Casablanca'],
  ['BENI-MELLAL', 'Béni Mellal'],
  ['al jadida', 'El Jadida'],
  ['دار البيضاء', 'Casablanca'],
  ['Imlil ', 'Imlil'],
])('%j is %s', (typed, name) => {
  expect(usualCityName(typed)).toBe(name)
})

test('cities that begin with what was typed come first', () => {
  expect(suggestCities('ken').map(({ name }) => name)).toEqual(['Kénitra'])
  expect(
    suggestCities('sa')
      .map(({ name }) => name)
      .slice(0, 3),
  ).toEqual(['Salé', 'Safi', 'Casablanca'])
})
