/** Message boxes and the tray lie outside any page, so they are reached from main. They stay the real ones. */
import { expect } from '@playwright/test'
import type { Desktop } from './desktop'

/** Gives the way to press a button of the next message box, which gives its text. */
export async function watchDialogs({ app }: Desktop) {
  const open = await app.evaluateHandle(({ dialog }) => {
    const boxes = []
    const show = dialog.showMessageBox.bind(dialog)
    dialog.showMessageBox = async (...args) => {
      const options = args.pop()
      const closing = new AbortController()
      const box = { options, closing, response: undefined }
      boxes.push(box)
      options.signal?.addEventListener('abort', () => {
        if (boxes.includes(box)) boxes.splice(boxes.indexOf(box), 1)
        closing.abort()
      })
      const closed = await show(...args, { ...options, signal: closing.signal })
      return { ...closed, response: box.response ?? closed.response }
    }
    return boxes
  })

  const whenOffered = (label: string) =>
    expect.poll(() => open.evaluate((boxes) => boxes[0]?.options.buttons ?? [])).toContain(label)

  async function answer(label: string) {
    await whenOffered(label)
    return open.evaluate((boxes, label) => {
      const box = boxes.shift()
      box.response = box.options.buttons.indexOf(label)
      // After this answer has left, in case the button quits the app.
      setImmediate(() => box.closing.abort())
      return `${box.options.message} ${box.options.detail}`
    }, label)
  }
  return Object.assign(answer, { whenOffered })
}

/** Call it before there is a tray icon. */
export async function watchTray({ app }: Desktop) {
  const latest = await app.evaluateHandle(({ Tray }) => {
    const seen = { tray: undefined, menu: undefined }
    const { setContextMenu } = Tray.prototype
    Tray.prototype.setContextMenu = function (menu) {
      Object.assign(seen, { tray: this, menu })
      setContextMenu.call(this, menu)
    }
    return seen
  })
  return {
    /** Empty while there is no icon. */
    labels: () =>
      latest.evaluate(({ tray, menu }) =>
        tray && !tray.isDestroyed() ? menu.items.map(({ label }) => label).filter(Boolean) : [],
      ),
    choose: (label: string) =>
      latest.evaluate(
        ({ menu }, label) => void menu.items.find((item) => item.label === label).click(),
        label,
      ),
  }
}
