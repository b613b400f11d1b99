export interface Log {
  error(message: string, error: unknown): void
}
