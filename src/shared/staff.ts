import type { User } from './models'

export interface StaffFields extends Pick<User, 'name' | 'email' | 'role'> {
  /** A disabled account keeps its history, and cannot sign in. */
  isActive: boolean
}

export interface StaffMember extends User, StaffFields {
  lastSeenAt: string | null
}

// No letter or digit that could be read as another, since people copy this by eye.
const alphabet = 'abcdefghjkmnpqrstuvwxyz23456789'

function randomWord(): string {
  const numbers = crypto.getRandomValues(new Uint32Array(4))
  return Array.from(numbers, (number) => alphabet[number % alphabet.length]).join('')
}

/** Such as `k7mq-x2hd-p9wr`. */
export const suggestPassword = (): string => Array.from({ length: 3 }, randomWord).join('-')
