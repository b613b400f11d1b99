// Packaged into both apps. Prints the time at which their window has drawn a filled row, with no debugger attached.
if (process.type === 'browser' && process.env.HANOUT_BENCH_STOPWATCH) {
  const { app } = require('electron')

  /** Runs in the page. */
  async function rowDrawnAt() {
    do await new Promise(requestAnimationFrame)
    while (!document.querySelector('[role=row][aria-busy=false]'))
    // A task queued during a frame runs once that frame is painted.
    await new Promise((painted) => setTimeout(painted))
    return Date.now()
  }

  app.once('web-contents-created', (_event, page) => {
    page.once('dom-ready', async () => {
      const time = await page.mainFrame.executeJavaScript(`(${String(rowDrawnAt)})()`)
      console.log(`drawn at ${String(time)}`)
      app.quit()
    })
  })
}
