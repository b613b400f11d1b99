const day = 24 * 60

/** At most `max` attempts within any `minutes`. docs/limits.md says what each one counts. */
export const rateRules = {
  passwordBySource: { max: 10, minutes: 15 },
  passwordByAddress: { max: 100, minutes: 15 },
  // More than one source can reach in that time, so that a single stranger cannot use it up.
  passwordByAccount: { max: 50, minutes: 60 },
  currentPassword: { max: 10, minutes: 15 },
  signUpByAddress: { max: 100, minutes: 60 },
  codeRequestBySource: { max: 5, minutes: day },
  codeRequestByAddress: { max: 30, minutes: 60 },
  codeGuessBySource: { max: 15, minutes: 15 },
  codeGuessByAddress: { max: 50, minutes: 15 },
  couponByAccount: { max: 10, minutes: 15 },
  couponByAddress: { max: 100, minutes: 15 },
} as const

export type RateRule = keyof typeof rateRules
