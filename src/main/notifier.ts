import { Notification } from 'electron'

/** Shows one system notification at a time. */
export class Notifier {
  // Also keeps the notification from being collected, which would lose its click.
  #withdraw?: () => void

  /** Gives true once it is clicked, or false once another has taken its place. */
  show(title: string, body: string): Promise<boolean> {
    this.#withdraw?.()
    const notification = new Notification({ title, body })
    return new Promise((resolve) => {
      notification.on('click', () => resolve(true))
      this.#withdraw = () => {
        notification.close()
        resolve(false)
      }
      notification.show()
    })
  }
}
