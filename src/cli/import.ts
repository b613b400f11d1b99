import { type Command, InvalidArgumentError, Option } from 'commander'
import { decimalMarks } from '@shared/numbers'
import { encodings, type FileField, fileFields } from '@shared/product-files'
import type { ImportFlags } from './run-import'
import { dataOption } from './options'

function addMapping(text: string, earlier: [string, FileField | null][] = []): [string, FileField | null][] {
  const [, column, name] = /^(.+)=([^=]*)$/.exec(text) ?? []
  const field = name === 'none' ? null : fileFields.find((one) => one === name)
  if (column && field !== undefined) return [...earlier, [column, field]]
  throw new InvalidArgumentError(
    `Write HEADING=FIELD, where FIELD is none or one of ${fileFields.join(', ')}.`,
  )
}

export function addImportCommand(program: Command): void {
  program
    .command('import')
    .description('add and update products from a CSV, TSV or xlsx file')
    .argument('<file>')
    .addOption(dataOption())
    .option('--dry-run', 'show every old and new value, and change nothing')
    .option('--json', 'print {created, updated, unchanged, errors, warnings}')
    .option('--skip-bad-rows', 'import the other rows when some have errors')
    .option('--fetch-pictures', 'afterwards, download the pictures that the file names')
    .option('--clear-empty', 'let an empty cell clear its field')
    .addOption(new Option('--encoding <name>', 'of a CSV, when the guess is wrong').choices(encodings))
    .option('--sheet <name>', 'of a workbook')
    .addOption(new Option('--decimal-mark <mark>', 'settles numbers such as 1,800').choices(decimalMarks))
    .option('--map <heading=field>', 'read a column as this field, or as none; may be repeated', addMapping)
    .action(async (file: string, flags: ImportFlags) => (await import('./run-import')).runImport(file, flags))
}
