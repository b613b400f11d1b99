/** What `hanout import` prints, for people and for scripts. */
import type { ImportProblem, ShownValue } from '@shared/contract/imports'
import type { ImportResult } from '@server/import/import-products'
import { changesOn } from '@server/import/plan/change-pages'

type Problem = Omit<ImportProblem, 'code'>

interface Report {
  created: number
  updated: number
  unchanged: number
  errors: Problem[]
  warnings: Problem[]
}

/** Quoted, so that a cell can neither break the line nor steer the terminal. */
const shown = (value: ShownValue): string => (value === null ? 'nothing' : JSON.stringify(value))

export function printChanges({ changePages }: ImportResult): void {
  for (const page of changePages) {
    const lines = changesOn(page).flatMap(({ row, kind, title, fields }) => [
      `Row ${row}: ${kind} ${shown(title)}`,
      ...Object.entries(fields).map(([field, { was, now }]) =>
        kind === 'create' ? `  ${field}: ${shown(now)}` : `  ${field}: ${shown(was)} -> ${shown(now)}`,
      ),
    ])
    console.log(lines.join('\n'))
  }
}

export function printProblems(kind: string, problems: Problem[]): void {
  for (const { row, column, message } of problems) {
    console.log(`${kind} in row ${row}${column && `, ${column}`}: ${message}`.replace(/\p{Cc}/gu, ' '))
  }
}

export function printSummary(
  { dryRun }: ImportResult,
  { isDryRun, picturesAdded }: { isDryRun?: boolean; picturesAdded?: number },
): void {
  const { created, updated, unchanged, badRows, pictures, file } = dryRun
  if (file.isEncodingGuessed)
    console.log(`Read as ${file.encoding}, which is a guess. --encoding sets another.`)
  const skipped = badRows > 0 ? `, ${badRows} skipped` : ''
  const counts = `${created} created, ${updated} updated, ${unchanged} unchanged${skipped}.`
  console.log(isDryRun ? `Dry run, so nothing was changed: ${counts}` : `Imported: ${counts}`)
  if (picturesAdded !== undefined) console.log(`Pictures added: ${picturesAdded}.`)
  else if (pictures > 0) console.log(`Pictures that --fetch-pictures would download: ${pictures}.`)
}

export function printJson({ errors, warnings, ...counts }: Report): void {
  const plain = ({ row, column, message }: Problem): Problem => ({ row, column, message })
  console.log(JSON.stringify({ ...counts, errors: errors.map(plain), warnings: warnings.map(plain) }))
}
