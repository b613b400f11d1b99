import type { ImportProblem } from '@shared/contract/imports'
import type { Language } from '@shared/languages'
import { type Words, wordsIn } from '../../locales/words'
import type { ProductFile, ValueField } from '../file/product-file'
import { headingOf } from '../file/read-product-file'

type CodeOf<Key> = Key extends `import.${infer Code}` ? Code : never
export type ProblemCode = CodeOf<keyof Words>

/** What is wrong with a row, before it is put into words. */
export interface Finding {
  row: number
  field: ValueField | 'id'
  code: ProblemCode
  values?: Record<string, string | number>
}

export function wordFinding(file: ProductFile, language: Language, finding: Finding): ImportProblem {
  const { row, field, code, values } = finding
  return { row, column: headingOf(file, field), code, message: wordsIn(language)(`import.${code}`, values) }
}
