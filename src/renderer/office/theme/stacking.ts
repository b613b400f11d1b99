/** The z-index of what must lie over something else, lowest first. Ant Design's drawers begin at 1000, and its toasts are at 2050. */
export const stacking = {
  aboveDrawers: 1500,
  aboveEveryDialog: 2020,
  aboveSignInAgain: 2030,
  aboveStoppedShop: 2040,
  aboveToasts: 2100,
}
