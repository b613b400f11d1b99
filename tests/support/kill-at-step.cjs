// Preloaded into a command, this kills it as a power cut would, before its KILL_AT_STEP-th rename or removal.
const promises = require('node:fs/promises')

let steps = 0
for (const name of ['rename', 'rm']) {
  const original = promises[name]
  promises[name] = (...args) => {
    if (++steps === Number(process.env.KILL_AT_STEP)) process.kill(process.pid, 'SIGKILL')
    return original(...args)
  }
}
