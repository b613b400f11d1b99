import { expect, test } from 'vitest'
import { readS3Settings } from './s3-settings'

const given = {
  HANOUT_S3_ENDPOINT: 'https://s3.example/',
  HANOUT_S3_BUCKET: 'photos',
  HANOUT_S3_ACCESS_KEY_ID: 'id',
  HANOUT_S3_SECRET_ACCESS_KEY: 'secret',
}

test('the settings are tidied, and S3 is not used without any', () => {
  expect(readS3Settings({ HANOUT_S3_BUCKET: '', AWS_ACCESS_KEY_ID: 'id' })).toBeUndefined()
  expect(readS3Settings(given)).toMatchObject({
    endpoint: 'https://s3.example',
    prefix: '',
    region: 'us-east-1',
  })
  for (const prefix of ['shops/rabat', 'shops/rabat/'])
    expect(readS3Settings({ ...given, HANOUT_S3_PREFIX: prefix })?.prefix).toBe('shops/rabat/')
})

test("a missing key is named, and never taken from another program's settings", () => {
  const partial = { ...given, HANOUT_S3_SECRET_ACCESS_KEY: undefined, AWS_SECRET_ACCESS_KEY: 'other' }
  expect(() => readS3Settings(partial)).toThrow('Photos in S3 also need HANOUT_S3_SECRET_ACCESS_KEY')
})

test.each([
  ['ENDPOINT', 's3.example'],
  ['ENDPOINT', 'https://id:hidden@s3.example'],
  ['BUCKET', 'photos/hidden'],
  ['PREFIX', '../hidden'],
  ['REGION', 'hidden region'],
])('a wrong %s is named without being printed', (name, value) => {
  const read = () => readS3Settings({ ...given, [`HANOUT_S3_${name}`]: value })
  expect(read).toThrow(`HANOUT_S3_${name} is written like`)
  expect(read).not.toThrow('hidden')
})
