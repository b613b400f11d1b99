// Loaded on demand: most starts go on with a session, and see no password.
const argon2 = () => import('@node-rs/argon2')

/** Argon2id at the library's defaults. It takes a while, so never call it inside a transaction. */
export const hashPassword = async (password: string): Promise<string> => (await argon2()).hash(password)

export async function isRightPassword(
  passwordHash: string | null | undefined,
  password: string,
): Promise<boolean> {
  if (passwordHash) return (await argon2()).verify(passwordHash, password)
  // As slow as a real check, so that the time taken does not tell which e-mails have an account.
  await hashPassword(password)
  return false
}
