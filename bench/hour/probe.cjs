// Packaged into the app, and loaded by main and by the shop. Each tells its heap to whoever opens its socket.
const { createServer } = require('node:net')
const { join } = require('node:path')
const { setFlagsFromString } = require('node:v8')
const { runInNewContext } = require('node:vm')
const { app, dialog } = require('electron')

const profile = process.env.HANOUT_USER_DATA ?? ''

function measure() {
  setFlagsFromString('--expose-gc')
  runInNewContext('gc')()
  return { heapBytes: process.memoryUsage().heapUsed, processes: app?.getAppMetrics() }
}

createServer((socket) => socket.end(JSON.stringify(measure())))
  .listen(join(profile, `${process.type}.sock`))
  .unref()

// Nobody is there to answer the system's dialog.
if (process.type === 'browser') {
  dialog.showSaveDialog = () => Promise.resolve({ canceled: false, filePath: join(profile, 'saved.pdf') })
}
