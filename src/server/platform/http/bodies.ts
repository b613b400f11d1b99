import multipart from '@fastify/multipart'
import type { FastifyInstance, FastifyRequest } from 'fastify'
import { limits } from '@shared/limits'
import { type Picture, prepareUpload } from '../pictures/prepare'
import { InvalidFields, Refusal } from '../refusal'

export const jsonBytesMax = 5 * 1024 * 1024
/** Far more than any call needs, and far less than overflows the stack of code that walks a body. */
const depthMax = 16
const fileNameMax = 255

// Existing clients send the cover twice: on its own, and as the first of the pictures.
const formLimits = {
  fileSize: limits.pictureBytesMax,
  files: limits.picturesMax + 1,
  fields: 200,
  fieldSize: 32 * 1024,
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
  // The plugin's own size check misses some files, so `readForm` looks for the cut itself.
  await app.register(multipart, { limits: formLimits, throwFileSizeLimit: false })
}

export async function readBody(request: FastifyRequest, pictureFields: string[] = []): Promise<Body> {
  const body = request.isMultipart() ? await readForm(request, pictureFields) : readJson(request)
  if (isDeeperThan(depthMax, body.fields)) {
    throw new Refusal('invalid', `The body is nested more than ${depthMax} levels deep`)
  }
  return body
}

function isDeeperThan(levels: number, value: unknown): boolean {
  if (typeof value !== 'object' || value === null) return false
  return levels === 0 || Object.values(value).some((inner) => isDeeperThan(levels - 1, inner))
}

function readJson(request: FastifyRequest): Body {
  const fields = request.body ?? {}
  if (typeof fields !== 'object' || Array.isArray(fields)) {
    throw new Refusal('invalid', 'The body must be a JSON object')
  }
  return { fields: { ...fields }, pictures: [] }
}

async function readForm(request: FastifyRequest, pictureFields: string[]): Promise<Body> {
  const fields = new Map<string, unknown>()
  const pictures: Picture[] = []

  function add(written: string, value: unknown): void {
    const name = written.replace(/\[\d*\]$/, '')
    const isList = name !== written || fields.has(name)
    fields.set(name, isList ? [fields.get(name) ?? [], value].flat() : value)
  }

  try {
    for await (const part of request.parts()) {
      const path = part.fieldname ?? ''
      if (part.type === 'field') {
        if (part.valueTruncated) throw new InvalidFields({ path, message: `The field "${path}" is too long` })
        add(path, part.value)
        continue
      }
      if (!pictureFields.some((field) => path === field || path.startsWith(`${field}[`))) {
        throw new InvalidFields({ path, message: `The field "${path}" takes no file` })
      }
      const fileName = part.filename ?? ''
      const bytes = await part.toBuffer()
      if (part.file.truncated) throw tooLarge(fileName)
      // A browser sends this for a file input that was left empty.
      if (bytes.length === 0 && fileName === '') continue
      const picture = await prepareUpload(fileName, bytes)
      pictures.push(picture)
      add(path, picture.name)
    }
  } catch (error) {
    // A client reads no answer until it has sent everything.
    request.raw.unpipe().resume()
    throw formRefusal(error)
  }
  return { fields: Object.fromEntries(fields), pictures }
}

/** The one file of a form, whatever it holds. */
export async function readUpload(
  request: FastifyRequest,
  bytesMax: number,
): Promise<{ fileName: string; bytes: Buffer }> {
  try {
    const part = request.isMultipart() && (await request.file({ limits: { fileSize: bytesMax } }))
    if (!part) throw new InvalidFields({ path: 'file', message: 'Send the file as a multipart form' })
    const fileName = (part.filename ?? '').slice(0, fileNameMax)
    const bytes = await part.toBuffer()
    if (part.file.truncated) throw tooLarge(fileName, bytesMax)
    return { fileName, bytes }
  } catch (error) {
    request.raw.unpipe().resume()
    throw formRefusal(error)
  }
}

function tooLarge(name: string, bytesMax = limits.pictureBytesMax): Refusal {
  const megabytes = bytesMax / 1024 / 1024
  return new Refusal('too-large', `"${name}" is larger than ${megabytes} MB`, { name, megabytes })
}

function formRefusal(error: unknown): unknown {
  if (error instanceof Refusal || !(error instanceof Error)) return error
  if ('code' in error && error.code === 'FST_FILES_LIMIT') {
    const message = `You cannot upload more than ${limits.picturesMax} image(s)`
    return new InvalidFields({ path: 'images', message })
  }
  return new Refusal('invalid', `The form cannot be read: ${error.message}`)
}
