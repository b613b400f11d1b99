/** Hands the keyboard to the page's list, if it has one. */
export function focusGrid(): void {
  document.querySelector<HTMLElement>('main [role=grid]')?.focus({ preventScroll: true })
}

/** The row that a key moves to, or undefined for a key that moves nothing. */
export function rowAfterKey(
  key: string,
  from: number,
  view: { total: number; rows: number },
): number | undefined {
  const targets: Record<string, number> = {
    ArrowDown: from + 1,
    ArrowUp: from - 1,
    PageDown: from + view.rows,
    PageUp: from - view.rows,
    Home: 0,
    End: view.total - 1,
  }
  const target = targets[key]
  return target === undefined ? undefined : Math.max(0, Math.min(target, view.total - 1))
}
