import { hash, verify } from '@node-rs/argon2'

/** Argon2id at the library's defaults. It takes a while, so never call it inside a transaction. */
export const hashPassword = (password: string): Promise<string> => hash(password)

export async function isRightPassword(
  passwordHash: string | null | undefined,
  password: string,
): Promise<boolean> {
  if (passwordHash) return verify(passwordHash, password)
  // As slow as a real check, so that the time taken does not tell which e-mails have an account.
  await hash(password)
  return false
}
