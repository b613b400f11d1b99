import { officeApi } from '@renderer/api/office-api'
import { host } from '@renderer/host/office-host'

export const api = officeApi(host)
