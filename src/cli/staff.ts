import { text } from 'node:stream/consumers'
import { type Command, Option } from 'commander'
import { type StaffRole, staffRoles } from '@shared/roles'
import { dataOption, withShop } from './options'

type Member = Record<'data' | 'email', string>

const roleOption = (): Option =>
  new Option('--role <role>', 'what they may do').choices(staffRoles).makeOptionMandatory()

/** On demand, so that the other commands start without it. */
const accounts = () => import('@server/accounts/staff')

/** A password among the arguments would show in the process list and the shell's history. */
const passwordOption = (): Option =>
  new Option('--password-stdin', 'read the password from standard input').makeOptionMandatory()

const readPassword = async (): Promise<string> => (await text(process.stdin)).replace(/\r?\n$/, '')

export function addStaffCommand(program: Command): void {
  const staff = program.command('staff').description('list, add and change staff')

  staff
    .command('add')
    .description('add a staff member')
    .addOption(dataOption())
    .requiredOption('--email <email>', 'the e-mail to sign in with')
    .requiredOption('--name <name>', 'the name that colleagues see')
    .addOption(roleOption())
    .addOption(passwordOption())
    .action(async ({ data, email, name, role }: Record<'data' | 'email' | 'name' | 'role', string>) => {
      const { addStaff } = await accounts()
      const password = await readPassword()
      await withShop({ dataDir: data }, async (shop) => {
        const user = await addStaff(shop, { email, name, role, password })
        console.log(`Added ${user.name} <${user.email}> as ${user.role}.`)
      })
    })

  staff
    .command('list')
    .description('list the staff: e-mail, role, standing and name, separated by tabs')
    .addOption(dataOption())
    .action(({ data }: { data: string }) =>
      withShop({ dataDir: data }, async (shop) => {
        const { listStaff } = await accounts()
        for (const { email, role, isActive, name } of await listStaff(shop)) {
          console.log([email, role, isActive ? 'active' : 'disabled', name].join('\t'))
        }
      }),
    )

  const aboutOne = (name: string, description: string): Command =>
    staff
      .command(name)
      .description(description)
      .addOption(dataOption())
      .requiredOption('--email <email>', 'the e-mail that they sign in with')

  aboutOne('password', "set a staff member's password, and end their sessions")
    .addOption(passwordOption())
    .action(async ({ data, email }: Member) => {
      const { resetStaffPassword } = await accounts()
      const password = await readPassword()
      await withShop({ dataDir: data }, (shop) => resetStaffPassword(shop, email, password))
      console.log(`Changed the password of ${email}.`)
    })

  aboutOne('role', 'give a staff member another role')
    .addOption(roleOption())
    .action(async ({ data, email, role }: Member & { role: StaffRole }) => {
      const { editStaff } = await accounts()
      await withShop({ dataDir: data }, (shop) => editStaff(shop, email, { role }))
      console.log(`${email} is now ${role}.`)
    })

  aboutOne('disable', 'keep a staff member out, and end their sessions').action(
    async ({ data, email }: Member) => {
      const { editStaff } = await accounts()
      await withShop({ dataDir: data }, (shop) => editStaff(shop, email, { isActive: false }))
      console.log(`Disabled ${email}.`)
    },
  )

  aboutOne('enable', 'let a disabled staff member sign in again').action(async ({ data, email }: Member) => {
    const { editStaff } = await accounts()
    await withShop({ dataDir: data }, (shop) => editStaff(shop, email, { isActive: true }))
    console.log(`Enabled ${email}.`)
  })

  aboutOne('sign-out', "end a staff member's sessions").action(async ({ data, email }: Member) => {
    const { endStaffSessions } = await accounts()
    await withShop({ dataDir: data }, (shop) => endStaffSessions(shop, email))
    console.log(`Ended the sessions of ${email}.`)
  })
}
