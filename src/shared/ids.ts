export const idPattern = /^[0-9a-f]{24}$/i

/** 24 hex digits: the second of creation, which keeps new ids together in an index, then 64 random bits. */
export function newId(createdAt = new Date()): string {
  const seconds = Math.floor(createdAt.getTime() / 1000)
  // Unlike randomUUID, this also exists on a page served over plain HTTP.
  const random = Array.from(crypto.getRandomValues(new Uint8Array(8)), (byte) => hex(byte, 2))
  return hex(seconds, 8) + random.join('')
}

const hex = (value: number, digits: number): string => value.toString(16).padStart(digits, '0')
