/** Another service's error may quote what it was sent, and ends up in answers and logs. */
export function redact(text: string, secrets: string[]): string {
  const spellings = secrets
    .filter(Boolean)
    .flatMap((secret) => [Buffer.from(secret).toString('base64'), secret])
  return spellings.reduce((rest, spelling) => rest.replaceAll(spelling, '…'), text)
}

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error))
