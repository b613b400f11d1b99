import { text } from 'node:stream/consumers'
import { type Command, Option } from 'commander'
import { staffRoles } from '@shared/roles'
import { addStaff, resetStaffPassword } from '@server/accounts/staff'
import { dataOption, withShop } from './options'

/** A password among the arguments would show in the process list and the shell's history. */
const passwordOption = (): Option =>
  new Option('--password-stdin', 'read the password from standard input').makeOptionMandatory()

const readPassword = async (): Promise<string> => (await text(process.stdin)).replace(/\r?\n$/, '')

export function addStaffCommand(program: Command): void {
  const staff = program.command('staff').description('add a staff member, or reset a password')

  staff
    .command('add')
    .description('add a staff member')
    .addOption(dataOption())
    .requiredOption('--email <email>', 'the e-mail to sign in with')
    .requiredOption('--name <name>', 'the name that colleagues see')
    .addOption(new Option('--role <role>', 'what they may do').choices(staffRoles).makeOptionMandatory())
    .addOption(passwordOption())
    .action(async ({ data, email, name, role }: Record<'data' | 'email' | 'name' | 'role', string>) => {
      const password = await readPassword()
      await withShop({ dataDir: data }, async (shop) => {
        const user = await addStaff(shop, { email, name, role, password })
        console.log(`Added ${user.name} <${user.email}> as ${user.role}.`)
      })
    })

  staff
    .command('password')
    .description("set a staff member's password, and end their sessions")
    .addOption(dataOption())
    .requiredOption('--email <email>', 'the e-mail that they sign in with')
    .addOption(passwordOption())
    .action(async ({ data, email }: Record<'data' | 'email', string>) => {
      const password = await readPassword()
      await withShop({ dataDir: data }, (shop) => resetStaffPassword(shop, email, password))
      console.log(`Changed the password of ${email}.`)
    })
}
