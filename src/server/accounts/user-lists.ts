import type { UserWithLists } from '@shared/contract/addresses'
import type { User } from '@shared/models'
import { can } from '@shared/roles'
import { readAddresses } from '../addresses/addresses'
import { readWishlistIds } from '../cart/wishlist'
import type { Db } from '../platform/database/tables'
import { writeUser } from '../wire/answers'

/** An account with its favourites and saved addresses, as existing servers give it. */
export async function writeUserWithLists(db: Db, user: User, isActive = true): Promise<UserWithLists> {
  const isShopper = can(user.role, 'shop')
  return {
    ...writeUser(user, isActive),
    wishlist: isShopper ? await readWishlistIds(db, user.id) : [],
    addresses: isShopper ? await readAddresses(db, user.id) : [],
  }
}
