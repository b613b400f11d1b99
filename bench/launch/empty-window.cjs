// The least that an Electron app can do: one window, of the office's size, with one line for the stopwatch to see.
const { app, BrowserWindow } = require('electron')

app.setPath('userData', process.env.HANOUT_USER_DATA ?? '')
void app.whenReady().then(() => {
  const window = new BrowserWindow({ width: 1360, height: 860 })
  return window.loadURL('data:text/html,<p role="row" aria-busy="false">Empty</p>')
})
