import type { Page } from '@playwright/test'
import type { BenchShop } from './shop'

type Entrance = Pick<BenchShop, 'url' | 'email' | 'password'>

export const press = (office: Page, name: string): Promise<void> =>
  office.getByRole('button', { name, exact: true }).click()

export async function logIn(office: Page, { email, password }: Entrance): Promise<void> {
  await office.getByLabel('Email').fill(email)
  await office.getByLabel('Password').fill(password)
  await press(office, 'Log in')
}

/** From the welcome screen to the office of a shop that is being served. */
export async function connect(office: Page, shop: Entrance): Promise<void> {
  await press(office, 'Connect to a server')
  await office.getByLabel('Server address').fill(shop.url)
  await press(office, 'Connect')
  await logIn(office, shop)
}

/** A section's name may be followed by its count of waiting work. */
export const openSection = (office: Page, name: string): Promise<void> =>
  office
    .getByRole('navigation', { name: 'Main menu' })
    .getByRole('link', { name: new RegExp(`^${name}( [\\d,]+)?$`) })
    .click()

export async function openOrders(office: Page): Promise<void> {
  await openSection(office, 'Orders')
  await office.getByRole('grid', { name: 'Orders' }).waitFor()
}

/** Takes the profiles under this folder out of the system's keychain. */
export async function forgetSignIns(folder: string): Promise<void> {
  const { default: keytar } = await import('keytar')
  for (const { account } of await keytar.findCredentials('Hanout')) {
    if (account.includes(folder)) await keytar.deletePassword('Hanout', account)
  }
}
