import { idParams, oneOf } from '@shared/contract/common'
import { blacklisting, customer } from '@shared/contract/customers'
import { commit } from '../activity/commit'
import { editRecord } from '../activity/records'
import type { Db } from '../platform/database/tables'
import type { Api } from '../platform/http/api'
import { listRoute } from '../platform/lists/route'
import { notFound } from '../platform/refusal'
import { asOne } from '../wire/answers'
import { customerKind, customerList, findCustomer, toCustomer, writeCustomer } from './customers'

async function answerWith(db: Db, id: string) {
  const found = await findCustomer(db, id)
  if (!found) throw notFound('customer', id)
  return asOne(writeCustomer(found))
}

export function customerRoutes(api: Api): void {
  listRoute(api, '/customers', {
    summary: 'List customers: one for each delivery phone number',
    access: 'manageOrders',
    list: customerList,
    item: customer,
    write: async (_db, rows) => rows.map(toCustomer).map(writeCustomer),
  })

  const one = { access: 'manageOrders', params: idParams('Customer'), answer: oneOf(customer) } as const

  api.route('GET /customers/:id', { ...one, summary: 'Read a customer' }, ({ shop, params }) =>
    answerWith(shop.database.read, params.id),
  )

  api.route(
    'PUT /customers/:id/blacklist',
    { ...one, summary: 'Put a number on the blacklist, or take it off', body: blacklisting },
    (call) => {
      const { id } = call.params
      const { reason } = call.body
      return commit(call, { action: reason ? 'customer.blacklist' : 'customer.clear' }, async (change) => {
        await editRecord(change, customerKind, { id, set: { blacklistReason: reason } })
        return answerWith(change.tx, id)
      })
    },
  )
}
