import multipart from '@fastify/multipart'
import type { FastifyInstance, FastifyRequest } from 'fastify'
import { limits } from '@shared/limits'
import { type Picture, prepareUpload } from '../pictures/prepare'
import { InvalidFields, Refusal } from '../refusal'
import { declaredBytes, fileNameOf, fileTooLarge, readFile, withRoomFor } from './uploads'

/** More than a form needs around one file. */
const wrappingBytes = 64 * 1024

const formLimits = {
  // The plugin drops the rest of a larger file in silence, so it lets through the byte that `readFile` refuses.
  fileSize: limits.pictureBytesMax + 1,
  // Existing clients send the cover twice: on its own, and as the first of the pictures.
  files: limits.picturesMax + 1,
  fields: limits.form.fieldsMax,
  fieldSize: limits.form.fieldBytesMax,
}

interface Body {
  fields: Record<string, unknown>
  pictures: Picture[]
}

/** JSON and multipart forms. An empty body is no body, whatever type it claims. */
export async function acceptBodies(app: FastifyInstance): Promise<void> {
  const parseJson = app.getDefaultJsonParser('error', 'error')
  app.removeAllContentTypeParsers()
  app.addContentTypeParser<string>('application/json', { parseAs: 'string' }, (request, text, done) => {
    if (text === '') done(null)
    else void parseJson(request, text, done)
  })
  app.addContentTypeParser<string>('*', { parseAs: 'string' }, (_request, text, done) => {
    done(
      text === '' ? null : new Refusal('invalid', 'Send the body as application/json or multipart/form-data'),
    )
  })
  await app.register(multipart, { limits: formLimits, throwFileSizeLimit: false })
}

export function bodyTooLarge({ routeOptions }: FastifyRequest): Refusal {
  const megabytes = routeOptions.bodyLimit / 1024 / 1024
  return new Refusal('too-large', `The body is larger than ${megabytes} MB`, { megabytes })
}

export async function readBody(request: FastifyRequest, pictureFields: string[] = []): Promise<Body> {
  const body = request.isMultipart() ? await readForm(request, pictureFields) : readJson(request)
  checkShape(body.fields)
  return body
}

/** Code that walks a deep body overflows the stack, and a schema keeps an error for each value of a wide one. */
function checkShape(fields: Body['fields']): void {
  const { depthMax, valuesMax } = limits.body
  let count = 0
  function visit(value: unknown, depth: number): void {
    if (typeof value !== 'object' || value === null) return
    if (depth > depthMax) throw new Refusal('invalid', `The body is nested more than ${depthMax} levels deep`)
    const values: unknown[] = Array.isArray(value) ? value : Object.values(value)
    count += values.length
    if (count > valuesMax) throw new Refusal('invalid', `The body holds more than ${valuesMax} values`)
    for (const inner of values) visit(inner, depth + 1)
  }
  visit(fields, 1)
}

function readJson(request: FastifyRequest): Body {
  const fields = request.body ?? {}
  if (typeof fields !== 'object' || Array.isArray(fields)) {
    throw new Refusal('invalid', 'The body must be a JSON object')
  }
  return { fields: { ...fields }, pictures: [] }
}

async function readParts(request: FastifyRequest, pictureFields: string[]): Promise<Body> {
  const fields = new Map<string, unknown>()
  const pictures: Picture[] = []
  let textLength = 0

  function add(written: string, value: unknown): void {
    const name = written.replace(/\[\d*\]$/, '')
    const isList = name !== written || fields.has(name)
    fields.set(name, isList ? [fields.get(name) ?? [], value].flat() : value)
  }

  for await (const part of request.parts()) {
    const path = part.fieldname ?? ''
    if (part.type === 'field') {
      if (part.valueTruncated) throw new InvalidFields({ path, message: `The field "${path}" is too long` })
      // A field that calls itself JSON comes already parsed.
      textLength +=
        path.length + (typeof part.value === 'string' ? part.value.length : limits.form.fieldBytesMax)
      if (textLength > request.routeOptions.bodyLimit) throw bodyTooLarge(request)
      add(path, part.value)
      continue
    }
    if (!pictureFields.some((field) => path === field || path.startsWith(`${field}[`))) {
      throw new InvalidFields({ path, message: `The field "${path}" takes no file` })
    }
    const fileName = fileNameOf(part)
    const bytes = await readFile(part, limits.pictureBytesMax)
    // A browser sends this for a file input that was left empty.
    if (bytes.length === 0 && fileName === '') continue
    const picture = await prepareUpload(fileName, bytes)
    pictures.push(picture)
    add(path, picture.name)
  }
  return { fields: Object.fromEntries(fields), pictures }
}

function readForm(request: FastifyRequest, pictureFields: string[]): Promise<Body> {
  const read = () => readParts(request, pictureFields)
  // Only forms that take files take room, so that visitors cannot use it up. Their files are read one at a time.
  const reading = pictureFields.length > 0 ? withRoomFor(request, limits.pictureBytesMax, read) : read()
  return reading.catch((error: unknown) => refuseForm(request, error))
}

/** The one file of a form, whatever it holds. */
export function readUpload(
  request: FastifyRequest,
  bytesMax: number,
): Promise<{ fileName: string; bytes: Buffer }> {
  return withRoomFor(request, bytesMax, async () => {
    const part = request.isMultipart() && (await request.file({ limits: { fileSize: bytesMax + 1 } }))
    if (!part) throw new InvalidFields({ path: 'file', message: 'Send the file as a multipart form' })
    const fileName = fileNameOf(part)
    if ((declaredBytes(request) ?? 0) > bytesMax + wrappingBytes) throw fileTooLarge(fileName, bytesMax)
    return { fileName, bytes: await readFile(part, bytesMax) }
  }).catch((error: unknown) => refuseForm(request, error))
}

function refuseForm(request: FastifyRequest, error: unknown): never {
  // Many clients read no answer until they have sent everything, so the rest is taken in and dropped.
  request.raw.unpipe().resume()
  throw formRefusal(error)
}

function formRefusal(error: unknown): unknown {
  if (error instanceof Refusal || !(error instanceof Error)) return error
  if ('code' in error && error.code === 'FST_FILES_LIMIT') {
    const message = `You cannot upload more than ${limits.picturesMax} image(s)`
    return new InvalidFields({ path: 'images', message })
  }
  return new Refusal('invalid', `The form cannot be read: ${error.message}`)
}
