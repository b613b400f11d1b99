/** The API through `fetch`, which is how the peer is called too. */
import { apiPrefix } from '@shared/transport'
import type { BenchShop } from './shop'

export class Client {
  constructor(
    private readonly url: string,
    private readonly token?: string,
  ) {}

  static async signIn({ url, email, password }: BenchShop): Promise<Client> {
    const { token } = await new Client(url).post<{ token: string }>('/auth/login', { email, password })
    return new Client(url, token)
  }

  async get<Answer>(path: string): Promise<Answer> {
    return (await this.send('GET', path)).json() as Answer
  }

  async post<Answer>(path: string, body: object): Promise<Answer> {
    return (await this.send('POST', path, body)).json() as Answer
  }

  /** Throws unless the call succeeds. */
  async send(method: string, path: string, content?: object): Promise<Response> {
    const isJson = content !== undefined && !(content instanceof FormData)
    const headers: Record<string, string> = {}
    if (this.token) headers.authorization = `Bearer ${this.token}`
    if (isJson) headers['content-type'] = 'application/json'
    const body = isJson ? JSON.stringify(content) : content
    const response = await fetch(this.url + apiPrefix + path, { method, headers, body })
    if (!response.ok) throw new Error(`${method} ${path}: ${response.status} ${await response.text()}`)
    return response
  }
}
