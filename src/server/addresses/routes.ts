import { z } from 'zod'
import { newSavedAddress, savedAddress } from '@shared/contract/addresses'
import { idParams, successOf } from '@shared/contract/common'
import { commit } from '../activity/commit'
import type { Db } from '../platform/database/tables'
import type { Api, Call } from '../platform/http/api'
import { asSuccess } from '../wire/answers'
import { readAddresses, removeAddress, saveAddress } from './addresses'

function changeAddresses(call: Call<'shop'>, work: (tx: Db) => Promise<void>, message: string) {
  return commit(call, { action: 'addresses.update' }, async ({ tx }) => {
    await work(tx)
    return { ...asSuccess(await readAddresses(tx, call.caller.id)), message }
  })
}

export function addressRoutes(api: Api): void {
  const route = { access: 'shop', answer: successOf(z.array(savedAddress)) } as const

  api.route(
    'GET /addresses',
    { ...route, summary: 'List your saved addresses' },
    async ({ shop, caller }) => {
      const addresses = await readAddresses(shop.database.read, caller.id)
      return { ...asSuccess(addresses), results: addresses.length }
    },
  )

  api.route('POST /addresses', { ...route, summary: 'Save an address', body: newSavedAddress }, (call) =>
    changeAddresses(call, (tx) => saveAddress(tx, call.caller.id, call.body), 'address added successfully.'),
  )

  api.route(
    'DELETE /addresses/:id',
    { ...route, summary: 'Remove a saved address', params: idParams('Address') },
    (call) =>
      changeAddresses(
        call,
        (tx) => removeAddress(tx, call.caller.id, call.params.id),
        'address removed successfully.',
      ),
  )
}
