import { expect, test } from 'vitest'
import { networkOf } from './network'

test.for([
  ['192.0.2.1', '::ffff:192.0.2.1'],
  ['192.0.2.1', '192.0.2.1:50211'],
  ['2001:db8:1:100::1', '2001:DB8:1:1ff:ffff:0:0:9'],
  ['2001:db8:1:100::1', '[2001:db8:1:100::2]:443'],
  ['garbage', 'other garbage'],
])('%s is counted with %s', ([one, other]) => {
  expect(networkOf(one)).toBe(networkOf(other))
})

test.for([
  ['192.0.2.1', '192.0.2.2'],
  ['::ffff:192.0.2.1', '::ffff:192.0.2.2'],
  ['2001:db8:1:100::1', '2001:db8:1:200::1'],
  ['fe80::1%eth0', 'fe80::2%eth0'],
  ['fd00::1', 'fd00::2'],
])('%s is counted apart from %s', ([one, other]) => {
  expect(networkOf(one)).not.toBe(networkOf(other))
})
