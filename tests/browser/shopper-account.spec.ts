import type { Route } from '@playwright/test'
import { password } from '../support/client'
import { codeIn, startMailServer } from '../support/mail-server'
import { adminEmail } from '../support/served-shop'
import { expect, fromAnotherPc, intercept, shopForFile, test } from './fixtures'
import { shoppers, stepsOf } from './shopper-steps'

const shop = shopForFile()

for (const { language, use } of shoppers) {
  test.describe(`in ${use.locale} at ${use.viewport.width} px`, () => {
    test.use(use)

    test('a forgotten password is replaced, and the shopper arrives where they were going', async ({
      page,
    }) => {
      const { user } = await shop.visitor.signUp({ name: 'Salma' })
      const { words, open, press, follow, field, alert, heading, logIn, expectToast, expectUsable } = stepsOf(
        page,
        shop,
        language,
      )

      await shop.admin.must('PUT', '/settings', { mailHost: null, phone: '0522334455' })
      await open('/user/favoriteproducts')
      await logIn(user.email, 'forgotten')
      await expect(alert).toHaveText(words.failed['wrong-credentials'])
      await expectUsable()
      await follow(words.forgot.title)
      await expect(page.getByText(words.failed['mail-not-set-up'])).toBeVisible()
      await expect(page.getByRole('main').getByRole('link', { name: '05 22 33 44 55' })).toBeVisible()

      const mail = await startMailServer()
      await shop.admin.must('PUT', '/settings', mail.settings)
      await page.reload()
      await field(words.fields.email).fill('nobody@shop.test')
      await press(words.forgot.submit)
      await expect(alert).toHaveText(words.forgot.unknown)
      await expectUsable()
      await field(words.fields.email).fill(user.email)
      await press(words.forgot.submit)
      const message = await mail.next()
      expect(message.text).toContain(words.server['recovery.intro'])

      // A phone may drop the page while its owner reads their mail.
      await expect(heading).toHaveText(words.verify.title)
      await page.reload()
      await field(words.verify.code).fill('12')
      await press(words.verify.submit)
      await expect(alert).toHaveText(words.failed['reset-code-invalid'])
      await expectUsable()
      await field(words.verify.code).fill(codeIn(message))
      await press(words.verify.submit)
      await field(words.fields.newPassword).fill('a new one')
      await press(words.reset.submit)
      await expect(alert).toHaveText(words.reset.mismatch)
      await expectUsable()
      await field(words.fields.passwordConfirm).fill('a new one')
      await press(words.reset.submit)
      await expectToast(words.reset.done)

      await logIn(user.email, 'a new one')
      await expect(page.getByText(words.favorites.empty)).toBeVisible()
      await page.getByRole('button', { name: 'Salma' }).click()
      await expectUsable()
      await page.getByRole('banner').getByRole('link', { name: words.navbar.profile }).click()
      await expect(page.getByText(user.email)).toBeVisible()
      await expectUsable()
      await press(words.edit)
      await expect(page.getByRole('dialog', { name: words.profile.editTitle })).toBeVisible()
      await expectUsable()
      await mail.stop()
    })
  })
}

test('registering is checked in order, and the profile and password can then be changed', async ({
  page,
}) => {
  const { open, press, field, alert, logIn, expectToast } = stepsOf(page, shop)
  await open('/register?next=/user/profile')
  for (const [message, label, text] of [
    ['Please enter your username.', 'Username', 'Youssef'],
    ['Please enter a valid phone number.', 'Phone', '+33 6 12 34 56 78'],
    ['The number must be Moroccan, consisting of 10 digits.', 'Phone', '+212 661-223344'],
    ['Please confirm your email.', 'Email', adminEmail],
    ['Please confirm your password.', 'Password', 'abc'],
    ['Please confirm your password.', 'Confirm password', 'abc'],
    ['The password must not be less than 6 letters or numbers.', 'Password', password],
    ['Please confirm your password.', 'Confirm password', password],
    ['This email is already registered.', 'Email', 'youssef@shop.test'],
  ] as const) {
    await press('Register')
    await expect(alert).toHaveText(message)
    await expect(field(label)).toBeFocused()
    await field(label).fill(text)
  }
  await press('Register')

  await expect(page.getByRole('definition')).toHaveText(['Youssef', '06 61 22 33 44', 'youssef@shop.test'])
  await press('Edit')
  await field('Username').fill('Youssef Alami')
  await field('Email').fill(adminEmail)
  await press('Save Changes')
  await expect(alert).toHaveText('Email already used')
  await field('Email').fill('alami@shop.test')
  await press('Save Changes')
  await expectToast('Updated successfully')
  await expect(page.getByRole('button', { name: 'Edit' })).toBeFocused()

  async function changePassword(current: string) {
    await field('Current password').fill(current)
    await field('New password').fill('second one')
    await field('Confirm password').fill('second one')
    await press('Change Password')
  }
  await changePassword('a guess')
  await expect(alert).toHaveText('The current password is not right.')

  // A change of password on another device ends this session.
  const elsewhere = await shop.visitor.signIn('alami@shop.test')
  await elsewhere.must('PUT', '/users/changeMyPassword', { password, passwordConfirm: password })
  await changePassword(password)
  await expectToast('Log in again')
  await logIn('alami@shop.test')
  await changePassword(password)
  await expectToast('Password changed successfully')
  await shop.visitor.signIn('alami@shop.test', 'second one')

  await page.getByRole('button', { name: 'Youssef Alami' }).click()
  await page.getByRole('button', { name: 'Log out' }).click()
  await expect(page.getByRole('link', { name: 'Log in' })).toBeVisible()
  await expect(page).toHaveURL(`${fromAnotherPc(shop.url)}/`)
  await open('/user/allorders')
  await expect(page).toHaveURL(/\/login\?next=/)
})

test('a shopper pages through orders, keeps a favourite, and writes, edits and deletes a review', async ({
  page,
}) => {
  const kettle = await shop.admin.addProduct({ title: 'Kettle' })
  const shopper = await shop.visitor.signUp()
  const oldest = await shopper.buy(kettle)
  for (let bought = 1; bought < 6; bought++) await shopper.buy(kettle)
  await shop.admin.must('PUT', `/orders/${oldest._id}/status`, { status: 'shipped' })
  const { openAs, press, follow, field, alert, expectToast } = stepsOf(page, shop)

  await openAs(shopper, '/user/allorders')
  await expect(page.getByRole('article')).toHaveCount(5)
  await follow('Page 2')
  await expect(page.getByRole('article')).toHaveText([
    new RegExp(`#${oldest.number}.*Shipped.*Not delivered`),
  ])
  await follow('Kettle')

  await press('Add review')
  await expect(alert).toHaveText('Please add a rating.')
  await page.getByRole('radio', { name: '4 out of 5' }).check()
  await press('Add review')
  await expect(alert).toHaveText('Please write a comment')
  await field('Comment').fill('Boils fast')
  await press('Add review')
  await expectToast('The rating has been added successfully.')
  await expect(page.getByRole('link', { name: '1 review' })).toBeVisible()
  await press('Edit')
  await field('Comment').fill('Boils loudly')
  await press('Save Changes')
  await expect(page.getByRole('main').getByRole('listitem')).toHaveText([
    'Pay in cash on delivery',
    /Boils loudly/,
  ])
  await press('Delete')
  await page.getByRole('dialog').getByRole('button', { name: 'Delete' }).click()
  await expect(page.getByText('Nobody has reviewed this product yet.')).toBeVisible()
  await expect(field('Comment')).toBeEmpty()

  await intercept(page, '**/wishlist', (route) => route.abort(), { times: 1 })
  await press('Favorite: Kettle')
  await expectToast('There is a problem with the internet connection.')
  await expect(page.getByRole('link', { name: 'Favorites (0)' })).toBeVisible()
  await press('Favorite: Kettle')
  await expectToast('The product has been successfully added to favourites.')
  await intercept(page, '**/assets/favorites-page-*.js', (route) => route.abort())
  await page.getByRole('link', { name: 'Favorites (1)' }).click()
  await expect(page.getByRole('heading', { name: 'problem with the internet connection' })).toBeVisible()
  await page.unrouteAll()
  await press('Try again')
  await page.getByRole('article').getByRole('button', { pressed: true }).click()
  await expectToast('The product has been removed from your favorites successfully.')
  await expect(page.getByText('No favorite products at the moment')).toBeVisible()
  expect(await shopper.read('/wishlist')).toEqual([])
})

test('a heart or Log out, first pressed without a connection, says so', async ({ page, context }) => {
  await shop.admin.addProduct({ title: 'Teapot' })
  const { open, openAs, expectToast } = stepsOf(page, shop)
  await openAs(await shop.visitor.signUp({ name: 'Salma' }), '/user/profile')
  const heart = page.getByRole('button', { name: 'Favorite: Teapot' })

  async function pressOffline(pressIt: () => Promise<void>) {
    await expect(heart).toBeVisible()
    await context.setOffline(true)
    await pressIt()
    await expect(page.getByRole('alert')).toContainText('There is a problem with the internet connection.')
    await context.setOffline(false)
    await page.getByRole('button', { name: 'Try again' }).click()
    await expect(page.getByRole('alert')).toBeHidden()
  }

  await open('/products?keyword=teapot')
  await page.getByRole('button', { name: 'Salma' }).click()
  await pressOffline(() => page.getByRole('button', { name: 'Log out' }).click())
  await pressOffline(() => heart.click())
  await heart.click()
  await expectToast('The product has been successfully added to favourites.')
})

test('staff cannot rate or see drafts, and the preview uses no session', async ({ page }) => {
  const tray = await shop.admin.addProduct({ title: 'Tray' })
  const draft = await shop.admin.addProduct({ title: 'Secret', status: 'draft' })
  const { open, logIn, heading } = stepsOf(page, shop)

  await open(`/login?next=/products/${tray._id}`)
  await logIn(adminEmail)
  await expect(page.getByText('Admin is not allowed to rate.')).toBeVisible()
  await page.getByRole('button', { name: 'Owner' }).click()
  await expect(page.getByRole('link', { name: 'Control panel' })).toHaveAttribute(
    'href',
    '/admin/allproducts',
  )
  await open(`/products/${draft._id}`)
  await expect(heading).toHaveText('This product is not on sale')

  const calls = []
  page.on('request', (request) => request.url().includes('/api/v1/') && calls.push(request))
  await open(`/preview?path=/products/${tray._id}`)
  const storefront = page.getByTitle('Storefront', { exact: true }).contentFrame()
  await storefront.getByRole('button', { name: 'Add to cart' }).click()
  await expect(storefront.getByText('This is a preview of the shop.')).toBeVisible()
  await storefront.getByRole('button', { name: 'Favorite: Tray' }).click()
  await storefront.getByRole('link', { name: 'Log in' }).click()
  await expect(storefront.getByRole('heading', { level: 1 })).toHaveText('Tray')
  const sent = await Promise.all(
    calls.map(async (call) => `${call.method()} ${await call.headerValue('cookie')}`),
  )
  expect(new Set(sent)).toEqual(new Set(['GET null']))
})

test('a slow answer from before logging in does not log the shopper out', async ({ page }) => {
  const shopper = await shop.visitor.signUp({ name: 'Salma' })
  const { open, logIn, follow, heading } = stepsOf(page, shop)
  let hold
  const asked = new Promise<Route>((resolve) => (hold = resolve))
  await page.route('**/users/getMe', hold, { times: 1 })
  await open('/login?next=/cart')
  const whoAmI = await asked
  const refusal = await whoAmI.fetch({ url: `${shop.url}/api/v1/users/getMe` })
  expect(refusal.status()).toBe(401)

  await logIn(shopper.user.email)
  await expect(page.getByRole('button', { name: 'Salma' })).toBeVisible()
  const answered = page.waitForEvent('requestfinished', (request) => request === whoAmI.request())
  await whoAmI.fulfill({ response: refusal })
  await answered
  await follow('Browse all products')
  await expect(heading).toHaveText('All products')
  await expect(page.getByRole('button', { name: 'Salma' })).toBeVisible()
})
