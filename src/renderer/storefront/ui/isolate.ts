/** What `<bdi>` does, for a name inside a translated sentence: its direction does not disturb the words around it. */
export const isolate = (text: string): string => `\u2068${text}\u2069`
