/** How a route is declared. One declaration guards it, validates it and describes it in OpenAPI. */
import type { FastifyInstance, FastifyReply, FastifyRequest, FastifyServerOptions } from 'fastify'
import { z } from 'zod'
import { failure } from '@shared/contract/common'
import { type Language, pickLanguage } from '@shared/languages'
import { limits } from '@shared/limits'
import type { User } from '@shared/models'
import { can, type Permission, rolesWith } from '@shared/roles'
import type { Shop } from '../../shop'
import type { Picture } from '../pictures/prepare'
import type { FieldError } from '../refusal'
import { parseOrRefuse } from '../validation'
import { readBody } from './bodies'

export type Access = Permission | 'anyone'

declare module 'fastify' {
  interface FastifyContextConfig {
    access?: Access
    /** The route's part of the OpenAPI document. */
    describe?: () => object
  }
  interface FastifyRequest {
    caller: User | null
  }
}

type Method = 'GET' | 'POST' | 'PUT' | 'DELETE'

type AnyQuery = Record<string, unknown>

export interface Route<Who extends Access, Params, Body, Answer, Query = AnyQuery> {
  summary: string
  description?: string
  access: Who
  params?: z.ZodType<Params>
  query?: z.ZodType<Query>
  body?: z.ZodType<Body>
  /** Mends what existing clients send, before `body` judges it. */
  tidy?(body: Record<string, unknown>): Record<string, unknown>
  /** The form fields that may hold a file. Each file reaches `body` as the name that it will be stored under. */
  pictureFields?: string[]
  /** The handler reads the body itself, with `readUpload`. */
  isUpload?: boolean
  status?: 200 | 201 | 204
  answer: z.ZodType<Answer>
}

export interface Call<Who extends Access = Access, Params = unknown, Body = unknown, Query = AnyQuery> {
  shop: Shop
  caller: Who extends 'anyone' ? User | null : User
  params: Params
  query: Query
  body: Body
  /** Uploaded with this call, and not stored yet. */
  pictures: Picture[]
  /** The shop's address, as this caller reaches it. */
  origin: string
  /** From `Accept-Language`, for what the shop writes to this caller. */
  language: Language
  request: FastifyRequest
  reply: FastifyReply
}

/** `Api` validates with the routes' zod schemas itself. Fastify is shown them only to describe them. */
export const schemasUnchecked = {
  compilersFactory: {
    buildValidator: () => () => () => true,
    buildSerializer: () => () => (answer: unknown) => JSON.stringify(answer),
  },
  // The types describe Ajv's compiler, of which Fastify uses no more than this.
} as object as FastifyServerOptions['schemaController']

export const originOf = (request: FastifyRequest, publicUrl?: string): string =>
  publicUrl ?? `${request.protocol}://${request.host}`

export const languageOf = (request: FastifyRequest): Language =>
  pickLanguage(request.headers['accept-language']?.split(/\s*[,;]\s*/) ?? [])

/** Anyone can become a shopper. */
export const isForStaff = (access: Access): boolean => access !== 'anyone' && !can('user', access)

function describe(url: string, route: Route<Access, unknown, unknown, unknown, unknown>): object {
  const { access, params, query, body } = route
  const who = access === 'anyone' ? 'anyone' : rolesWith(access).join(', ')
  return {
    summary: route.summary,
    description: [`Open to: ${who}.`, route.description].filter(Boolean).join('\n\n'),
    tags: [url.split('/')[1]],
    security: access === 'anyone' ? [] : [{ token: [] }],
    ...(route.pictureFields && { consumes: ['application/json', 'multipart/form-data'] }),
    ...(route.isUpload && { consumes: ['multipart/form-data'] }),
    ...(params && { params }),
    ...(query && { querystring: query }),
    ...(body && { body }),
    response: { [route.status ?? 200]: route.answer, default: failure },
  }
}

const compiledSchemas = new WeakMap<z.ZodType, z.ZodType>()

/** Compiles a schema when it is first needed, since a start cannot wait for them all. */
function check(schema: z.ZodType, input: unknown, location: FieldError['location']): unknown {
  const compiled = compiledSchemas.get(schema) ?? z.compile(schema)
  compiledSchemas.set(schema, compiled)
  return parseOrRefuse(compiled, input, location)
}

export class Api {
  constructor(
    private readonly app: FastifyInstance,
    private readonly shop: Shop,
    private readonly publicUrl?: string,
  ) {}

  route<Who extends Access, Answer, Params = unknown, Body = unknown, Query = AnyQuery>(
    address: `${Method} /${string}`,
    route: Route<Who, Params, Body, Answer, Query>,
    handle: (call: Call<Who, Params, Body, Query>) => Promise<NoInfer<Answer>>,
  ): void {
    const [method, url] = address.split(' ') as [Method, string]
    this.app.route({
      method,
      url,
      config: { access: route.access, describe: () => describe(url, route) },
      bodyLimit: isForStaff(route.access) ? limits.body.staffBytesMax : limits.body.publicBytesMax,
      handler: async (request, reply) => {
        const answer = await handle(await this.readCall(route, request, reply))
        return reply.code(route.status ?? 200).send(answer)
      },
    })
  }

  private async readCall<Who extends Access, Params, Body, Query>(
    route: Route<Who, Params, Body, unknown, Query>,
    request: FastifyRequest,
    reply: FastifyReply,
  ): Promise<Call<Who, Params, Body, Query>> {
    const { fields, pictures } = route.isUpload
      ? { fields: {}, pictures: [] }
      : await readBody(request, route.pictureFields)
    const call: Call = {
      shop: this.shop,
      caller: request.caller,
      params: route.params && check(route.params, request.params, 'params'),
      query: { ...(route.query ? (check(route.query, request.query, 'query') as object) : {}) },
      body: route.body && check(route.body, route.tidy?.(fields) ?? fields, 'body'),
      pictures,
      origin: originOf(request, this.publicUrl),
      language: languageOf(request),
      request,
      reply,
    }
    // The schemas have shaped the params, the query and the body, and the access hook has turned visitors away.
    return call as Call<Who, Params, Body, Query>
  }
}
