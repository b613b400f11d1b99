import { createHash } from 'node:crypto'
import { startStandIn } from './stand-in'

// Both characters that the hash escapes.
const storeKey = 'store|key\\1'
const byName = new Intl.Collator('en', { numeric: true, sensitivity: 'base' }).compare

function hashOf(fields, key = storeKey) {
  const names = Object.keys(fields)
    .filter((name) => !/^(hash|encoding)$/i.test(name))
    .sort(byName)
  const values = [...names.map((name) => fields[name].trim()), key]
  const plain = values.map((value) => value.replaceAll('\\', '\\\\').replaceAll('|', '\\|')).join('|')
  return createHash('sha512').update(plain).digest('base64')
}

/** CMI's hosted page as its open-source clients describe it, with the buttons Pay and Decline. */
export async function startCmi() {
  const requests = new Map()

  /** Posts an outcome to the shop, and gives the shop's answer. */
  async function callBack(form, changes = {}, key?: string) {
    const { hash: _, ...request } = form
    const outcome = {
      ProcReturnCode: '00',
      TransId: `T${request.oid}`,
      'EXTRA.CARD2': 'a|b',
      'EXTRA.CARD10': ' c ',
    }
    const fields = { ...request, ...outcome, ...changes }
    const body = new URLSearchParams({ ...fields, HASH: hashOf(fields, key) })
    const { port, pathname } = new URL(request.callbackUrl)
    return (await fetch(`http://127.0.0.1:${port}${pathname}`, { method: 'POST', body })).text()
  }

  const server = await startStandIn(async ({ url }, form) => {
    if (url === '/fim/est3Dgate') {
      if (form.hash !== hashOf(form)) return { status: 400, html: '3D-1004 Wrong security code' }
      requests.set(form.oid, form)
      const buttons =
        '<button name="code" value="00">Pay</button><button name="code" value="05">Decline</button>'
      return {
        html: `<h1>${form.amount} MAD</h1><form method="post" action="/${form.oid}">${buttons}</form>`,
      }
    }
    const request = requests.get(url.slice(1))
    if (!request) return { status: 404 }
    const answer = await callBack(request, { ProcReturnCode: form.code })
    const back = answer === 'ACTION=POSTAUTH' ? request.okUrl : request.failUrl
    return { html: `<form method="post" action="${back}"></form><script>document.forms[0].submit()</script>` }
  })

  const cmiGatewayUrl = `${server.url}/fim/est3Dgate`
  return {
    ...server,
    callBack,
    settings: { cardProvider: 'cmi', cmiClientId: '600000001', cmiStoreKey: storeKey, cmiGatewayUrl },
  }
}
