/** Options for `fc.assert`. `FUZZ=100` tries a hundred times as many inputs, and `SEED` other ones. */
export const fuzzing = (runs: number) => ({
  numRuns: runs * Number(process.env.FUZZ ?? 1),
  seed: Number(process.env.SEED ?? 20_261_225),
})

/** Options for the test around it: a long search takes as long as it takes. */
export const fuzzTest = process.env.FUZZ ? { timeout: 0 } : {}
