import { setImmediate } from 'node:timers/promises'
import { setFlagsFromString } from 'node:v8'
import { runInNewContext } from 'node:vm'
import { expect, test } from 'vitest'
import { pictureNameOf } from '../platform/pictures/prepare'
import { archiveBytes } from './write-archive'

setFlagsFromString('--expose-gc')
const collectGarbage = runInNewContext('gc')

test('a backup lets go of each picture once it is written', async () => {
  const pictureAt = (index) => Buffer.alloc(100_000, index)
  const names = Array.from({ length: 50 }, (_, index) => pictureNameOf(pictureAt(index)))
  const handedOut = []
  async function read(name) {
    const bytes = pictureAt(names.indexOf(name))
    handedOut.push(new WeakRef(bytes.buffer))
    return bytes
  }
  const content = { snapshot: __filename, facts: { pictures: names }, pictures: { read }, createdAt: '' }
  const archive = archiveBytes(content, () => {})

  while (handedOut.length < 40) await archive.next()
  await setImmediate()
  collectGarbage()
  expect(handedOut.filter((picture) => picture.deref()).length).toBeLessThan(5)
  await archive.return(undefined)
})
