import { expect, test } from 'vitest'
import { everyNetwork, networkAddresses } from './network-addresses'

const interfaces = {
  lo: [{ family: 'IPv4', address: '127.0.0.1', internal: true }],
  vpn: [{ family: 'IPv4', address: '10.8.0.2', internal: false }],
  wifi: [
    { family: 'IPv6', address: 'fe80::1', internal: false },
    { family: 'IPv4', address: '192.168.1.20', internal: false },
  ],
} as unknown as Parameters<typeof networkAddresses>[1]

test("the addresses shown are those that another computer can reach, the router's first", () => {
  expect(networkAddresses(everyNetwork, interfaces)).toEqual(['192.168.1.20', '10.8.0.2'])
  expect(networkAddresses('10.8.0.2', interfaces)).toEqual(['10.8.0.2'])
  expect(networkAddresses(everyNetwork, {})).toEqual([])
})
