import type { SelectProps } from 'antd'

/** What each scrolling box last held: how many options, and the first of them. */
const lastOptions = new WeakMap<Element, string>()

function tendList(popup: HTMLElement | null): void {
  const box = popup?.querySelector('[role=listbox]')?.closest('.ant-select-dropdown-list-holder')
  if (!box) return
  // Ant Design scrolls this box, which then counts as a region that the keyboard must reach.
  box.setAttribute('tabindex', '0')

  // Among other options Enter takes the first again, but Ant Design would leave it out of sight.
  const options = box.querySelectorAll('[role=option]')
  const summary = `${options.length} ${options[0]?.textContent}`
  if (summary !== lastOptions.get(box)) box.scrollTop = 0
  lastOptions.set(box, summary)
}

/** Has a select draw all its options, so that a screen reader reads them as they are shown. */
export const wholeList = {
  virtual: false,
  // A new function each time, so that it also runs when the options change.
  popupRender: (list) => <div ref={(popup) => tendList(popup)}>{list}</div>,
} satisfies SelectProps
