import { OrderDrawer } from '../../orders/order-drawer'
import { paths } from '../paths'

/** A parcel's order opens over the parcels, so that settling one after another keeps the place. */
export const ParcelDrawer = () => <OrderDrawer listPath={paths.parcels} />
