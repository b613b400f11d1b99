import { randomInt } from 'node:crypto'

export const demoAdminEmail = 'admin@demo.example'

// No letter or digit that could be read as another, since people copy this by eye.
const alphabet = 'abcdefghjkmnpqrstuvwxyz23456789'

const randomWord = (): string =>
  Array.from({ length: 4 }, () => alphabet[randomInt(alphabet.length)]).join('')

/** Such as `k7mq-x2hd-p9wr`. */
export const newDemoPassword = (): string => Array.from({ length: 3 }, randomWord).join('-')
