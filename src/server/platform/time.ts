export const minuteMs = 60_000
export const hourMs = 60 * minuteMs

/** An instant as the database keeps it. */
export const fromNow = (ms: number): string => new Date(Date.now() + ms).toISOString()
