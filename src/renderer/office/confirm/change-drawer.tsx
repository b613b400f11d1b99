import { EditOrderDrawer } from '../order-form/order-drawers'

export const ChangeDrawer = () => <EditOrderDrawer backTo="/admin/confirm" />
