/** Nothing tells when the browser has finished reading a link. */
const linkLifeMs = 60_000

export function handToBrowser(content: Blob, fileName: string): void {
  const link = document.createElement('a')
  link.href = URL.createObjectURL(content)
  link.download = fileName
  link.click()
  setTimeout(() => URL.revokeObjectURL(link.href), linkLifeMs)
}
