import { expect, test } from 'vitest'
import { isPublicAddress } from './addresses'

test.each(['41.140.0.1', '172.32.0.1', '100.128.0.1', '2a00:1450:4003::1', '::ffff:41.140.0.1'])(
  '%s is public',
  (address) => {
    expect(isPublicAddress(address)).toBe(true)
  },
)

const others = [
  ['127.0.0.1', '0.0.0.0', '10.1.2.3', '172.16.0.1', '192.168.1.1', '169.254.1.1', '100.64.0.1'],
  ['224.0.0.1', '255.255.255.255', '198.18.0.1', '192.0.2.1', '240.0.0.1'],
  ['::1', '::', 'fe80::1', 'fd00::1', 'fec0::1', 'ff02::1', '2001:db8::1'],
  ['::ffff:10.0.0.1', '::ffff:7f00:1', '::a00:1', '64:ff9b::a00:1', '2002:a00:1::', '2001::1'],
  ['', 'shop.test'],
]

test.each(others.flat())('%s is not', (address) => {
  expect(isPublicAddress(address)).toBe(false)
})
