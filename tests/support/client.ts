import { randomUUID } from 'node:crypto'

export const password = 'correct horse'
export const address = { details: '12 rue des Orangers', phone: '0612345678', city: 'Rabat', postalCode: '' }

export const sessionCookieIn = ({ headers }) =>
  headers.getSetCookie().find((cookie: string) => cookie.startsWith('hanout_session='))

/** Calls /api/v1 over HTTP as one person, in the wire's own spelling. */
export class Client {
  constructor(
    readonly url: string,
    readonly token?: string,
    readonly user?,
  ) {}

  async send(method: string, path: string, body?, headers = {}) {
    const isJson = body !== undefined && !(body instanceof FormData)
    const response = await fetch(`${this.url}/api/v1${path}`, {
      method,
      body: isJson ? JSON.stringify(body) : body,
      headers: {
        ...(isJson && { 'content-type': 'application/json' }),
        ...(this.token && { authorization: `Bearer ${this.token}` }),
        ...headers,
      },
    })
    const text = await response.text()
    return {
      status: response.status,
      body: text ? JSON.parse(text) : null,
      headers: response.headers,
      activity: response.headers.get('hanout-activity'),
    }
  }

  get = (path: string, headers?) => this.send('GET', path, undefined, headers)
  post = (path: string, body?, headers?) => this.send('POST', path, body, headers)
  put = (path: string, body?, headers?) => this.send('PUT', path, body, headers)
  delete = (path: string, headers?) => this.send('DELETE', path, undefined, headers)

  /** The whole body of a call that has to succeed. */
  async must(method: string, path: string, body?) {
    const answer = await this.send(method, path, body)
    if (answer.status < 300) return answer.body
    throw new Error(`${method} ${path} answered ${answer.status}: ${JSON.stringify(answer.body)}`)
  }

  read = async (path: string) => (await this.must('GET', path)).data
  create = async (path: string, body) => (await this.must('POST', path, body)).data

  addProduct = (fields = {}) =>
    this.create('/products', { title: 'Tagine', price: 100, quantity: 10, ...fields })

  async signIn(email: string, secret = password) {
    const { token, data } = await this.must('POST', '/auth/login', { email, password: secret })
    return new Client(this.url, token, data)
  }

  async signUp(fields = {}) {
    const email = `${randomUUID()}@shop.test`
    const account = { name: 'Shopper', email, phone: '0612345678', password, passwordConfirm: password }
    const { token, data } = await this.must('POST', '/auth/signup', { ...account, ...fields })
    return new Client(this.url, token, data)
  }

  /** As an admin: adds a colleague and signs them in. */
  async addStaff(role: string) {
    const email = `${role}-${randomUUID()}@shop.test`
    await this.create('/users', { name: `The ${role}`, email, password, role })
    return this.signIn(email)
  }

  /** As a shopper: puts a product in the cart and gives the cart. */
  async addToCart(product, quantity = 1) {
    const cart = await this.create('/cart', { productId: product._id, color: product.colors[0] })
    if (quantity === 1) return cart
    return (await this.must('PUT', `/cart/${cart.cartItems.at(-1)._id}`, { quantity })).data
  }

  checkOut = (cart, headers?) => this.post(`/orders/${cart._id}`, { shippingAddress: address }, headers)

  /** As a shopper: places a cash order and gives it. */
  async buy(product, quantity = 1) {
    const cart = await this.addToCart(product, quantity)
    return this.create(`/orders/${cart._id}`, { shippingAddress: address })
  }
}
