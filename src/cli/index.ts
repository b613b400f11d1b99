import { join } from 'node:path'
import { Command } from 'commander'
import { describeFailure } from '@server/platform/storage-failures'
import { version } from '../../package.json'
import { addBackupCommand } from './backup'
import { addCheckCommand } from './check'
import { addDemoCommand } from './demo'
import { addExportCommand } from './export'
import { addImportCommand } from './import'
import { addRestoreCommand } from './restore'
import { addServeCommand } from './serve'
import { addStaffCommand } from './staff'

const program = new Command('hanout')
  .description('Runs and looks after a Hanout shop.')
  .version(version)
  .showSuggestionAfterError(false)

addServeCommand(program, join(__dirname, '../renderer'))
addDemoCommand(program)
addStaffCommand(program)
addExportCommand(program)
addImportCommand(program)
addBackupCommand(program)
addRestoreCommand(program)
addCheckCommand(program)

program.parseAsync().catch((error: unknown) => {
  console.error(`error: ${describeFailure(error)}`)
  process.exitCode = 1
})
