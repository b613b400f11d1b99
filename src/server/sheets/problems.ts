import type { Language } from '@shared/languages'
import ar from '../locales/file-problems/ar.json'
import en from '../locales/file-problems/en.json'
import fr from '../locales/file-problems/fr.json'
import { fillIn } from '../locales/words'
import { Refusal } from '../platform/refusal'

const locales: Record<Language, typeof en> = { en, fr, ar }

/** An error keeps its row from being read; a warning says how it was read; a refusal is of the whole file. */
export type ErrorCode = keyof typeof en.errors
export type WarningCode = keyof typeof en.warnings
type RefusalReason = keyof typeof en.refusals
export type Details = Record<string, string | number>

export interface FileProblem {
  /** The heading row for what concerns a whole column or the file. */
  row: number
  /** The heading, or '' for a whole row. */
  column: string
  code: string
  message: string
  details: Details
}

/** Takes what is wrong in one place of a file. Both give nothing, so that a reader can return them. */
export interface Remarks {
  fail(code: ErrorCode, details?: Details): undefined
  warn(code: WarningCode, details?: Details): undefined
}

export const noRemarks: Remarks = { fail: () => undefined, warn: () => undefined }

const quotedMax = 60

function shorten(details: Details): Details {
  const { value } = details
  if (typeof value !== 'string' || value.length <= quotedMax) return details
  return { ...details, value: `${value.slice(0, quotedMax)}…` }
}

/** What is wrong with one file, worded in its reader's language. */
export class Problems {
  readonly errors: FileProblem[] = []
  readonly warnings: FileProblem[] = []
  private readonly words: typeof en

  constructor(language: Language = 'en') {
    this.words = locales[language]
  }

  at(row: number, column = ''): Remarks {
    const problem = (code: string, words: string, given: Details = {}): FileProblem => {
      const details = shorten(given)
      return { row, column, code, message: fillIn(words, details), details }
    }
    return {
      fail: (code, details) => void this.errors.push(problem(code, this.words.errors[code], details)),
      warn: (code, details) => void this.warnings.push(problem(code, this.words.warnings[code], details)),
    }
  }

  refusal(reason: RefusalReason, details: Details = {}): Refusal {
    const code = reason.startsWith('too-') ? 'too-large' : 'unreadable-file'
    return new Refusal(code, fillIn(this.words.refusals[reason], details), { ...details, reason })
  }
}
