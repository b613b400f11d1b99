import { toCentimes } from '@shared/money'
import { Money } from '../ui/money'

export const Dirhams = ({ amount }: { amount?: number }) =>
  amount === undefined ? null : <Money centimes={toCentimes(amount)} />
