import type { Client } from './client'

/** One upload, driven as the import screen drives it. */
export async function upload(client: Client, content: string | Uint8Array, name = 'products.csv') {
  const form = new FormData()
  form.append('file', new File([content], name))
  const path = `/imports/${(await client.create('/imports', form)).id}`

  async function settled() {
    const state = await client.read(`${path}?wait=2000`)
    return state.progress ? settled() : state
  }

  return {
    path,
    settled,
    lines: (list: string, page = 1) => client.read(`${path}/${list}/${page}`),
    async check(options = {}) {
      await client.create(`${path}/check`, options)
      return settled()
    },
    async run(choices = {}) {
      await client.create(`${path}/run`, { plan: (await client.read(path)).dryRun.plan, ...choices })
      return settled()
    },
  }
}

/** Checks a file and, unless it has errors that are not to be skipped, runs it. */
export async function importFile(client: Client, content, { options = {}, ...choices } = {}) {
  const job = await upload(client, content)
  const { dryRun } = await job.check(options)
  const state = dryRun.errors === 0 || choices.skipBadRows ? await job.run(choices) : {}
  const { created, updated, unchanged } = dryRun
  const problems = async (list) => (await job.lines(list)).map(({ row, column, code }) => [row, column, code])
  return {
    ...job,
    ...state,
    counts: [created, updated, unchanged],
    errors: await problems('errors'),
    warnings: await problems('warnings'),
  }
}
