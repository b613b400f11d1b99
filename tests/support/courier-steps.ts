/** Sends a statement, given as the lines of a CSV file or as bytes. `step` is `/check` for the dry run. */
export function sendStatement(
  client,
  courier,
  content: string[] | Uint8Array,
  { step = '', reading = {}, plan = '' } = {},
) {
  const form = new FormData()
  form.append(
    'file',
    new File([Array.isArray(content) ? content.join('\n') : Buffer.from(content)], 'statement.csv'),
  )
  const query = new URLSearchParams({ reading: JSON.stringify(reading), ...(plan && { plan }) })
  return client.post(`/couriers/${courier._id}/statements${step}?${query}`, form)
}

export const statementHeadings = 'Code suivi;Date;Statut;CRBT;Frais'

export const handOver = (client, courier, orders, trackingNumbers: string[] = []) =>
  client.post('/hand-overs', {
    courier: courier._id,
    parcels: orders.map((order, at) => ({ order: order._id, trackingNumber: trackingNumbers[at] })),
  })
