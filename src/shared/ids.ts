export const idPattern = /^[0-9a-f]{24}$/i

/** Asking for random numbers costs the same for many as for two. */
const randoms = new Uint32Array(256)
let used = randoms.length

function randomHex(): string {
  if (used === randoms.length) {
    // Unlike randomUUID, this also exists on a page served over plain HTTP.
    crypto.getRandomValues(randoms)
    used = 0
  }
  return hex(randoms[used++] ?? 0)
}

/** 24 hex digits: the second of creation, which keeps new ids together in an index, then 64 random bits. */
export const newId = (createdAt = new Date()): string =>
  hex(Math.floor(createdAt.getTime() / 1000)) + randomHex() + randomHex()

const hex = (value: number): string => value.toString(16).padStart(8, '0')
