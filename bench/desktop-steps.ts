import type { Page } from '@playwright/test'
import type { BenchShop } from './shop'

export const press = (office: Page, name: string): Promise<void> =>
  office.getByRole('button', { name, exact: true }).click()

/** From the welcome screen to the office of a shop that is being served. */
export async function connect(office: Page, { url, email, password }: BenchShop): Promise<void> {
  await press(office, 'Connect to a server')
  await office.getByLabel('Server address').fill(url)
  await press(office, 'Connect')
  await office.getByLabel('Email').fill(email)
  await office.getByLabel('Password').fill(password)
  await press(office, 'Log in')
}

export async function openOrders(office: Page): Promise<void> {
  await office.getByRole('navigation').getByRole('link', { name: 'Orders', exact: true }).click()
  await office.getByRole('grid', { name: 'Orders' }).waitFor()
}
