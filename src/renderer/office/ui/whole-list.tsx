import type { SelectProps } from 'antd'

/** Ant Design scrolls a box around the list, which then counts as a region that the keyboard must reach. */
function makeFocusable(popup: HTMLElement | null): void {
  popup
    ?.querySelector('[role=listbox]')
    ?.closest('.ant-select-dropdown-list-holder')
    ?.setAttribute('tabindex', '0')
}

/** Has a select draw all its options, so that a screen reader reads them as they are shown. */
export const wholeList = {
  virtual: false,
  // A new function each time, so that it also runs when options arrive in a list that opened empty.
  popupRender: (list) => <div ref={(popup) => makeFocusable(popup)}>{list}</div>,
} satisfies SelectProps
