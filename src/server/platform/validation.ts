import type { z } from 'zod'
import { type FieldError, InvalidFields } from './refusal'

const errorsShown = 50

function toFieldErrors(issue: z.core.$ZodIssue, location: FieldError['location']): FieldError[] {
  const pathTo = (...keys: PropertyKey[]): string => [...issue.path, ...keys].map(String).join('.')
  if (issue.code === 'unrecognized_keys') {
    return issue.keys.map((key) => ({ path: pathTo(key), message: `Unknown field "${key}"`, location }))
  }
  const path = pathTo()
  // A secret is never sent back, and neither is a whole object, which may hold one.
  const isShown = !/password|token|ticket|secret|storeKey/i.test(path) && typeof issue.input !== 'object'
  return [{ path, message: issue.message, value: isShown ? issue.input : undefined, location }]
}

export function parseOrRefuse<Schema extends z.ZodType>(
  schema: Schema,
  input: unknown,
  location: FieldError['location'] = 'body',
): z.output<Schema> {
  const parsed = schema.safeParse(input, { reportInput: true })
  if (parsed.success) return parsed.data
  const errors = parsed.error.issues.flatMap((issue) => toFieldErrors(issue, location))
  throw new InvalidFields(...errors.slice(0, errorsShown))
}
