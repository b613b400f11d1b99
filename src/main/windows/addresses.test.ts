import { expect, test } from 'vitest'
import { externalLink, pageAt } from './addresses'

test("only the app's own addresses show a page", () => {
  expect(pageAt('hanout://app/admin/allorders')).toBe('office.html')
  expect(pageAt('hanout://app/preview?path=/')).toBe('preview.html')
  const foreign = ['hanout://app.test/admin', 'hanout://app:1/', 'other://app/admin', 'about:blank', '']
  expect(foreign.filter(pageAt)).toEqual([])
})

test('only calls, mails and secure sites are handed to the system', () => {
  const allowed = ['tel:0612345678', 'mailto:owner@shop.test', 'https://shop.test/']
  const refused = [
    'http://shop.test/',
    'file:///tmp/x',
    'javascript:0',
    'smb://shop.test',
    'hanout://app/',
    'x',
  ]
  expect(allowed.map(externalLink)).toEqual(allowed)
  expect(refused.filter(externalLink)).toEqual([])
  expect(externalLink('mailto:owner@shop.test?attach=shop.sqlite')).toBe('mailto:owner@shop.test')
})
