const tintCount = 5

/** The theme's background colours for tiles and slides, in turn. */
export const tintAt = (index: number): string => `var(--tint-${index % tintCount})`
