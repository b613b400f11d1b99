let lastLine = ''

/** Rewrites one line of a terminal, and leaves it empty at the end. A pipe or a log gets nothing. */
export function showProgress(label: string, fraction: number): void {
  if (!process.stderr.isTTY) return
  const line = fraction < 1 ? `${label}: ${Math.floor(fraction * 100)}% ` : ''
  if (line === lastLine) return
  lastLine = line
  process.stderr.cursorTo(0)
  process.stderr.clearLine(0)
  process.stderr.write(line)
}
