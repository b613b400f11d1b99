import { execFileSync } from 'node:child_process'

/** From now on the process can write no file past this size, as on a full disk. Linux only. */
export function limitFileSize(pid: number, bytes: number | 'unlimited') {
  execFileSync('prlimit', ['--pid', String(pid), `--fsize=${bytes}:`])
}

/** Put before a command, so that it is bound by permissions. Root may write anywhere until it gives up that right. */
export const unprivileged = process.getuid?.() === 0 ? ['setpriv', '--bounding-set=-dac_override'] : []
