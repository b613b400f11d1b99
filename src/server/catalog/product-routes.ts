import { z } from 'zod'
import {
  createdProduct,
  newPicture,
  newProduct,
  picture,
  product,
  productBulkEdit,
  productEdit,
  stockMovement,
  type WireProductChanges,
} from '@shared/contract/catalog'
import { bulkAnswer, createdOf, idParams, nothing, oneOf } from '@shared/contract/common'
import { bulkAnswerOf, commit } from '../activity/commit'
import type { Api } from '../platform/http/api'
import { listRoute } from '../platform/lists/route'
import { checkPicturesExist } from '../platform/pictures/store'
import { newestReviews } from '../reviews/review-queries'
import { movementsOf } from '../stock/movements'
import { asOne, writeCreatedProduct, writeProduct, writeReview } from '../wire/answers'
import { tidyProduct, tidyProductBulk } from '../wire/old-clients'
import { readFields, readProductChanges } from '../wire/requests'
import { applyAction } from './bulk/actions'
import { bulkActionRoutes } from './bulk/routes'
import { createProduct, editProduct, editProducts, type ProductEdit } from './product-edits'
import { productList, productProjection, productsVisibleTo, readProduct, toProducts } from './product-queries'

const params = idParams('Product')
const productForm = { tidy: tidyProduct, pictureFields: ['imageCover', 'images'] }

const toEdit = (id: string, set: WireProductChanges, was: object = {}): ProductEdit => ({
  id,
  set: readProductChanges(set),
  seen: readFields<object>('product', was),
})

export function productRoutes(api: Api): void {
  listRoute(api, '/products', {
    summary: 'List products. Staff also see drafts and archived ones',
    access: 'anyone',
    list: productList,
    item: product,
    projection: productProjection,
    where: ({ caller }) => productsVisibleTo(caller),
    write: async (db, rows, { caller }) =>
      (await toProducts(db, rows)).map((one) => writeProduct(one, caller)),
  })

  api.route(
    'GET /products/:id',
    { summary: 'Read a product', access: 'anyone', params, answer: oneOf(product) },
    async ({ shop, caller, params: { id } }) => {
      const found = await readProduct(shop.database.read, id, caller)
      const reviews = await newestReviews(shop.database.read, id)
      return asOne({ ...writeProduct(found, caller), reviews: reviews.map(writeReview) })
    },
  )

  api.route(
    'GET /products/:id/stock',
    {
      summary: "List a product's stock movements, oldest first",
      access: 'manageStock',
      params,
      answer: createdOf(z.array(stockMovement)),
    },
    async ({ shop, caller, params: { id } }) => {
      await readProduct(shop.database.read, id, caller)
      return { data: await movementsOf(shop.database.read, id) }
    },
  )

  api.route(
    'POST /products',
    {
      summary: 'Add a product',
      access: 'createProducts',
      body: newProduct,
      ...productForm,
      status: 201,
      answer: createdOf(createdProduct),
    },
    (call) =>
      commit(call, { action: 'product.create' }, async (change) => {
        const id = await createProduct(change, readProductChanges(call.body))
        return { data: writeCreatedProduct(await readProduct(change.tx, id, call.caller), call.caller) }
      }),
  )

  api.route(
    'PUT /products/:id',
    {
      summary: 'Edit the named fields of a product',
      description: 'Warehouse staff may change only `quantity`; photo staff only pictures, and drafts.',
      access: 'enterOffice',
      params,
      body: productEdit,
      ...productForm,
      answer: oneOf(product),
    },
    (call) =>
      commit(call, { action: 'product.update' }, async (change) => {
        const { was, ...set } = call.body
        const { id } = call.params
        await editProduct(change, toEdit(id, set, was))
        return asOne(writeProduct(await readProduct(change.tx, id, call.caller), call.caller))
      }),
  )

  api.route(
    'DELETE /products/:id',
    { summary: 'Delete a product', access: 'manageCatalog', params, answer: nothing },
    (call) =>
      commit(call, { action: 'product.delete' }, (change) =>
        applyAction(change, { action: 'delete', selection: { ids: [call.params.id] } }),
      ),
  )

  api.route(
    'POST /products/bulk',
    {
      summary: 'Edit many products, all or nothing',
      access: 'enterOffice',
      body: productBulkEdit,
      tidy: tidyProductBulk,
      answer: bulkAnswer,
    },
    (call) =>
      commit(call, { action: 'product.update' }, async (change) => {
        const edits = call.body.changes.map(({ id, set, was }) => toEdit(id, set, was))
        await editProducts(change, edits)
        return bulkAnswerOf(change)
      }),
  )

  bulkActionRoutes(api)

  api.route(
    'POST /pictures',
    {
      summary: 'Upload a picture, for a product, category or brand to name afterwards',
      access: 'editPictures',
      body: newPicture,
      pictureFields: ['image'],
      status: 201,
      answer: createdOf(picture),
    },
    (call) =>
      commit(call, { action: 'picture.create' }, async ({ tx }) => {
        await checkPicturesExist(tx, 'image', [call.body.image])
        return { data: { name: call.body.image } }
      }),
  )
}
