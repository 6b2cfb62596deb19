import { steadyClock } from '@seatkeeper/protocol'
import { createStore } from '../ui/store.ts'
import { Saboteur } from './saboteur.ts'

export const saboteur = new Saboteur(steadyClock)
export const labIsOpen = createStore(false)
