import { mkdirSync } from 'node:fs'
import { resolve } from 'node:path'
import { app } from 'electron'

/** Holds the settings, the log and the shops that run on this computer. */
export const profileFolder = resolve(process.env.HANOUT_USER_DATA || app.getPath('userData'))

mkdirSync(profileFolder, { recursive: true })
app.setPath('userData', profileFolder)
