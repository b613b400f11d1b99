import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { resolve } from 'node:path'
import { environmentFor } from './test-database'

/** The built `hanout serve`, as a process that a test can harm. `under` is a command that runs it. */
export async function startServer(dataDir: string, under: string[] = [], env = {}) {
  const cli = resolve('out/main/cli.js')
  const [program, ...args] = [...under, process.execPath, cli, 'serve', '--data', dataDir, '--port', '0']
  const usual = 'HANOUT_DATABASE_URL' in env ? process.env : environmentFor(args)
  const child = spawn(program, args, { stdio: ['ignore', 'pipe', 'pipe'], env: { ...usual, ...env } })
  const closed = once(child, 'close')
  let log = ''
  let output = ''
  child.stdout.on('data', (chunk) => (output += chunk))
  child.stderr.on('data', (chunk) => (log += chunk))
  const url = await new Promise<string>((listening, failed) => {
    child.stdout.on('data', (chunk) => listening(/listening on (\S+)/.exec(chunk)?.[1] ?? ''))
    void closed.then(() => failed(new Error(log)))
  })
  return {
    url,
    pid: child.pid,
    log: () => log,
    output: () => output,
    async end(signal: NodeJS.Signals = 'SIGKILL') {
      child.kill(signal)
      await closed
      return child.exitCode
    },
  }
}
