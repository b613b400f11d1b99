/** The first two pages, the last two, and the two beside the current one. A longer run between them is a gap. */
export function pageNumbers(current: number, count: number): (number | 'gap')[] {
  const wanted = [1, 2, current - 1, current, current + 1, count - 1, count]
  const pages = [...new Set(wanted)].filter((page) => page >= 1 && page <= count).sort((a, b) => a - b)
  return pages.flatMap((page, index) => {
    const skipped = page - (pages[index - 1] ?? 0) - 1
    if (skipped === 0) return [page]
    return [skipped === 1 ? page - 1 : 'gap', page]
  })
}
