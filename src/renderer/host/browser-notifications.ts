import type { Notifications } from './host'

const isOffered = (): boolean => window.isSecureContext && 'Notification' in window

export const browserNotifications: Notifications = {
  isPermitted: () => isOffered() && Notification.permission === 'granted',
  askPermission: async () => isOffered() && (await Notification.requestPermission()) === 'granted',
  show(title, body, onClick) {
    // The tag also makes one notification of those that several open tabs raise.
    const options = { body, tag: 'hanout', renotify: true }
    const notification = new Notification(title, options)
    notification.addEventListener('click', () => {
      notification.close()
      window.focus()
      onClick()
    })
  },
}
