import { computers } from './computers'
import { kitchenTools } from './kitchen'
import { perfumes } from './perfumes'
import { phones } from './phones'

export const departments = [computers, kitchenTools, perfumes, phones]
