function hueOf(red: number, green: number, blue: number): number {
  const degrees = (Math.atan2(Math.sqrt(3) * (green - blue), 2 * red - green - blue) * 180) / Math.PI
  return (degrees + 360) % 360
}

function greyName(lightness: number) {
  if (lightness < 0.27) return 'black'
  if (lightness < 0.62) return 'gray'
  return lightness < 0.9 ? 'silver' : 'white'
}

/** What someone on the phone would call a colour such as `#39445a`. */
export function familyOf(hex: string) {
  const [red = 0, green = 0, blue = 0] = [1, 3, 5].map(
    (start) => parseInt(hex.slice(start, start + 2), 16) / 255,
  )
  const [least, most] = [Math.min(red, green, blue), Math.max(red, green, blue)]
  const lightness = (least + most) / 2
  if (most - least < 0.1) return greyName(lightness)

  const hue = hueOf(red, green, blue)
  if (hue < 15 || hue >= 315) return lightness > 0.6 ? 'pink' : 'red'
  if (hue < 70 && lightness > 0.72) return 'beige'
  if (hue < 36) return lightness < 0.42 ? 'brown' : 'orange'
  if (hue < 48) return 'gold'
  if (hue < 70) return 'yellow'
  if (hue < 170) return 'green'
  if (hue < 195) return 'turquoise'
  if (hue < 250) return lightness < 0.34 ? 'navy' : 'blue'
  return 'purple'
}
