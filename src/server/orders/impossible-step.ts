import type { Order } from '@shared/models'
import { Refusal } from '../platform/refusal'

export const impossibleStep = ({ number, status }: Pick<Order, 'number' | 'status'>, step: string): Refusal =>
  new Refusal('impossible-step', `Order #${number} is ${status} and cannot be ${step}`, { number, status })
