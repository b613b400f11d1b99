/** Files are read into memory, so each one is cut off at its limit, and all together at another. */
import type { MultipartFile } from '@fastify/multipart'
import type { FastifyRequest } from 'fastify'
import { limits } from '@shared/limits'
import { Refusal } from '../refusal'

let bytesReserved = 0

/** What the request says it holds. HTTP lets no more through. */
export const declaredBytes = ({ headers }: FastifyRequest): number | undefined =>
  headers['content-length'] === undefined ? undefined : Number(headers['content-length'])

export function fileTooLarge(name: string, bytesMax: number): Refusal {
  const megabytes = bytesMax / 1024 / 1024
  return new Refusal('too-large', `"${name}" is larger than ${megabytes} MB`, { name, megabytes })
}

/** Keeps room for the request while `read` runs. A request of unknown length is taken to be as large as it may be. */
export async function withRoomFor<Result>(
  request: FastifyRequest,
  bytesMax: number,
  read: () => Promise<Result>,
): Promise<Result> {
  const bytes = Math.min(declaredBytes(request) ?? bytesMax, bytesMax)
  if (bytesReserved + bytes > limits.uploads.bytesMax)
    throw new Refusal('busy', 'Too many files are being uploaded at once. Try again in a moment')
  bytesReserved += bytes
  // A sender that has gone silent must not keep its room. Once everything has come, the silence is the server's own.
  const { socket } = request.raw
  const bePatient = (): void => void socket.setTimeout(0)
  socket.setTimeout(limits.uploads.silenceSeconds * 1000)
  request.raw.once('end', bePatient)
  try {
    return await read()
  } finally {
    bytesReserved -= bytes
    request.raw.off('end', bePatient)
    bePatient()
  }
}

/** A part can be a file by its type alone, and have no name. */
export const fileNameOf = (part: Partial<MultipartFile>): string =>
  (part.filename ?? '').slice(0, limits.fileNameMax)

/** Refuses at the first byte too many. The plugin's own reader would wait for the last. */
export async function readFile(part: MultipartFile, bytesMax: number): Promise<Buffer> {
  const chunks: Buffer[] = []
  let length = 0
  for await (const chunk of part.file as AsyncIterable<Buffer>) {
    length += chunk.length
    if (length > bytesMax) throw fileTooLarge(fileNameOf(part), bytesMax)
    chunks.push(chunk)
  }
  return Buffer.concat(chunks)
}
