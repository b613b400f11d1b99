const tagTableAt = 128
const tagBytes = 12
const redTag = 0x7258595a

/** The X of each one's red primary, which tells them apart whatever a maker has named the profile. */
const reds: [PredefinedColorSpace, number][] = [
  ['srgb', 0.436],
  ['display-p3', 0.515],
]

/** Which of a canvas's two colour spaces an ICC profile describes, if either. */
export function colorSpaceOf(profile: DataView): PredefinedColorSpace | undefined {
  if (profile.byteLength < tagTableAt + 4) return undefined
  const end = Math.min(tagTableAt + 4 + profile.getUint32(tagTableAt) * tagBytes, profile.byteLength)
  for (let at = tagTableAt + 4; at + tagBytes <= end; at += tagBytes) {
    const valueAt = profile.getUint32(at + 4) + 8
    if (profile.getUint32(at) !== redTag || valueAt + 4 > profile.byteLength) continue
    const redX = profile.getInt32(valueAt) / 0x10000
    return reds.find(([, known]) => Math.abs(redX - known) < 0.005)?.[0]
  }
  return undefined
}
