import type { ApiRequest } from '@shared/transport'

const routeOf = (path: string): string => path.split('?', 1)[0] ?? ''

/** Whether a path, once put after /api/v1, stays there however a server or a proxy decodes it. */
export function staysInApi(path: string): boolean {
  const route = routeOf(path)
  const isPlain = /^(\/[\w.~%!*'()-]+)+\/?$/.test(route) && !/%(2f|5c)/i.test(route)
  const hasDotSegment = route.split('/').some((segment) => /^(\.|%2e){1,2}$/i.test(segment))
  return isPlain && !hasDotSegment
}

/** What the storefront's browsing pages read, and so all that the preview may ask for. */
const publicRoutes = [
  /^\/meta$/,
  /^\/storefront(\/legal)?$/,
  /^\/(products|categories|subCategories|brand)(\/[^/]+)?$/,
  /^\/products\/[^/]+\/reviews$/,
  /^\/categories\/[^/]+\/subCategories$/,
]

export function isPublicRead({ method, path, json, form }: ApiRequest): boolean {
  const isRead = method === 'GET' && json === undefined && form === undefined
  return isRead && publicRoutes.some((route) => route.test(routeOf(path)))
}

/** Whether the token in this call's answer is the session of the person at the office. */
export const startsSession = (path: string): boolean =>
  /^\/(auth\/login|setup|users\/changeMyPassword)\/?$/i.test(routeOf(path))
