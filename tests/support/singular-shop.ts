/** The staff's and the catalogue's calls of an existing `singular` server. Carts, wishlists and sign-up are left out. */
import { password } from './client'
import { brokenField, cast, Failure, invalid, isId, listPage, newId } from './singular-records'

export const passwordHash = '$2a$12$made-up-hash'
const pictureFolders = { categories: 'categories', brand: 'brands' }
const publicKinds = ['products', 'categories', 'subcategories', 'brand', 'review']

export class SingularShop {
  url = ''
  readonly records = {
    products: [],
    categories: [],
    subcategories: [],
    brand: [],
    coupon: [],
    orders: [],
    review: [],
    users: [],
  }
  /** The edits after which the real server would have exited. */
  readonly exits: string[] = []
  /** A bad token is then answered with 500. */
  isInDevelopment = false
  readonly sessions = new Map()
  #clock = 0

  constructor() {
    for (const role of ['admin', 'manager', 'user']) {
      this.add('users', { name: `Samir ${role}`, email: `${role}@shop.test`, role, password: passwordHash })
    }
  }

  /** Stores a record unchecked, as earlier clients may have. */
  add(kind: string, fields) {
    const now = this.#now()
    const defaults = {
      products: { sold: 0, colors: [], images: [], subCategories: [], ratingsQuantity: 0 },
      orders: { taxPrice: 0, shippingPrice: 0, paymentMethodType: 'cash', isPaid: false, isDeliverd: false },
    }[kind]
    const record = { _id: newId(), createdAt: now, updatedAt: now, ...defaults, ...fields }
    this.records[kind].push(record)
    return record
  }

  addOrder(product, quantity = 1, fields = {}) {
    return this.add('orders', {
      user: this.records.users[2]._id,
      cartItems: [{ _id: newId(), product: product._id, quantity, price: product.price }],
      shippingAddress: { details: '3 Rue des Potiers', phone: '0611223344', city: 'Safi', postalCode: '' },
      totalOrderPrice: product.price * quantity,
      ...fields,
    })
  }

  answer(method: string, address: URL, token: string | undefined, body): [status: number, body?: object] {
    const [kind, id, step] = address.pathname.toLowerCase().split('/').slice(3)
    const noRoute = new Failure(400, `Can't find this route ; ${address.pathname}`)
    if (kind === 'auth' && id === 'login') return [200, this.#logIn(body)]
    if (!address.pathname.startsWith('/api/v1/') || !(kind in this.records)) throw noRoute

    if (method !== 'GET' || !publicKinds.includes(kind)) {
      const user = this.#userOf(token)
      if (id === 'getme') return [200, { success: true, data: user }]
      const needsAdmin = kind === 'users' || (method === 'DELETE' && kind !== 'coupon')
      if (user.role === 'user' || (needsAdmin && user.role !== 'admin')) {
        throw new Failure(403, 'You are not allowed to access this route')
      }
    }

    if (!id) return method === 'GET' ? [200, this.#list(kind, address)] : [201, this.#create(kind, body)]
    if (!isId(id)) {
      throw step || !publicKinds.includes(kind)
        ? new Failure(500, 'Cast to ObjectId failed')
        : invalid('id', 'Invalid ID Format')
    }
    if (step === 'reviews') return [200, this.#list('review', address, ({ product }) => product === id)]
    if (step === 'subcategories') return [200, this.#list(step, address, ({ category }) => category === id)]

    const record = this.#find(kind, id)
    if (!record) throw new Failure(404, `Not Found Document For This ID : ${id}`)
    if (method === 'GET') return [200, { success: true, data: this.#show(kind, record) }]
    if (kind === 'orders') {
      const now = this.#now()
      const change = { pay: { isPaid: true, paidAt: now }, deliver: { isDeliverd: true, deliveredAt: now } }[
        step
      ]
      if (!change) throw noRoute
      return [
        201,
        { status: 'success', data: this.#show(kind, Object.assign(record, change, { updatedAt: now })) },
      ]
    }
    if (method === 'PUT') return [200, this.#update(kind, record, body)]
    this.records[kind].splice(this.records[kind].indexOf(record), 1)
    return [200]
  }

  #now = () => new Date((this.#clock = Math.max(Date.now(), this.#clock + 1))).toISOString()

  #find = (kind: string, id) => this.records[kind].find(({ _id }) => _id === id)

  #logIn(body) {
    if (!body.email || !body.password) throw invalid('email', 'Incorrect email or password')
    const user = this.records.users.find(({ email }) => email === body.email.toLowerCase())
    if (!user || body.password !== password) throw new Failure(401, 'incorrect email & password')
    const token = newId()
    this.sessions.set(token, user)
    return { data: { _id: user._id, username: user.name, email: user.email, role: user.role }, token }
  }

  #userOf(token?: string) {
    const message = 'You are not login, please login to get access to this route'
    if (!token) throw new Failure(500, message, { status: 'error', message })
    if (this.sessions.has(token)) return this.sessions.get(token)
    if (!this.isInDevelopment) throw new Failure(401, 'Invalid token please log in again..')
    throw new Failure(500, '', { error: { name: 'TokenExpiredError' }, message: 'jwt expired', stack: '' })
  }

  #list(kind: string, address: URL, belongs = (_record) => true) {
    const page = listPage(this.records[kind].filter(belongs), address.searchParams)
    return { ...page, data: page.data.map((record) => this.#show(kind, record)) }
  }

  #show(kind: string, record) {
    const named = (target: string, id) => {
      const found = this.#find(target, id)
      return found ? { _id: id, name: found.name, email: found.email } : null
    }
    if (kind === 'products') {
      const brand = record.brand && named('brand', record.brand)
      return { ...record, id: record._id, category: named('categories', record.category), brand }
    }
    if (kind === 'review') return { ...record, user: named('users', record.user) }
    if (kind === 'orders') {
      const cartItems = record.cartItems.map((line) => {
        const product = this.#find('products', line.product)
        return { ...line, product: product ? this.#show('products', product) : null }
      })
      return { ...record, user: named('users', record.user), cartItems }
    }
    return record.image ? { ...record, image: `${this.url}/${pictureFolders[kind]}/${record.image}` } : record
  }

  #checkName(kind: string, name, id?: string) {
    if (name && this.records[kind].some((other) => other.name === name && other._id !== id)) {
      throw new Failure(500, `E11000 duplicate key error collection: shop.${kind} index: name_1`)
    }
  }

  #checkNewProduct({ colors = [], quantity, imageCover, category, subCategories = [] }) {
    if (!Array.isArray(colors)) throw invalid('colors', 'availableColors should be array of string')
    if (Number.isNaN(Number(quantity))) throw invalid('quantity', 'Product quantity must be a number')
    if (!imageCover) throw invalid('imageCover', 'Product imageCover is required')
    if (!this.#find('categories', category)) throw invalid('category', 'There is no category for this ID')
    if (subCategories.some((id) => this.#find('subcategories', id)?.category !== category)) {
      throw invalid('subCategories', 'Subcategories not belong to category')
    }
  }

  #create(kind: string, body) {
    if (kind === 'products') this.#checkNewProduct(body)
    else if (kind !== 'coupon' && !body.name) throw invalid('name', 'Name Required')
    if (kind === 'subcategories' && !isId(body.category)) throw invalid('category', 'Invalid ID Format')
    const fields = cast(body)
    const broken = brokenField(kind, fields)
    if (broken) throw new Failure(500, `${kind} validation failed: ${broken}`)
    this.#checkName(kind, body.name)

    const record = this.add(kind, fields)
    if (kind !== 'products') return { data: this.#show(kind, record) }
    const address = (file: string) => `${this.url}/products/${file}`
    return { data: { ...record, imageCover: address(record.imageCover), images: record.images.map(address) } }
  }

  #update(kind: string, record, body) {
    if (!body.name && (kind === 'categories' || kind === 'subcategories'))
      throw invalid('name', 'Name Required')
    this.#checkName(kind, body.name, record._id)
    Object.assign(record, cast(body), { updatedAt: this.#now() })
    const data = { ...this.#show(kind, record) }
    // What was shown is saved again, address and all, and only then checked.
    if (record.image) record.image = data.image
    const broken = brokenField(kind, record)
    if (broken) this.exits.push(`${kind}.${broken}`)
    return { success: true, data }
  }
}
