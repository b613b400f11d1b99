import '@fontsource-variable/inter/wght.css'
import '@fontsource-variable/noto-sans-arabic/wght.css'

/** Left to the first text that needs them, the page would be laid out in the system's fonts and then again in each. */
export function loadFonts(): void {
  // A font that fails leaves the system's.
  document.fonts.load("1em 'Inter Variable', 'Noto Sans Arabic Variable'", 'aع').catch(() => {})
}
