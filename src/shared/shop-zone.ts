/**
 * Morocco's changes of clock. They come from the library because those in Node 20 and older browsers are an hour
 * wrong. The build puts this file's values in its place, so the library itself is never shipped.
 */
import moment from 'moment-timezone/builds/moment-timezone-with-data-1970-2030.js'

const zone = moment.tz.zone('Africa/Casablanca')
if (!zone) throw new Error("moment-timezone lacks Morocco's time zone")

/** Oldest first. Each lasts until an instant, in milliseconds, and the last one for good. */
export const clockPeriods = zone.untils.map((untilMs, index) => ({
  untilMs: Math.min(untilMs, Number.MAX_SAFE_INTEGER),
  aheadMs: (zone.offsets[index] ?? 0) * -60_000,
}))
