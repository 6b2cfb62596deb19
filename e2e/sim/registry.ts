// The one file of the simulation and the chaos run that imports a game.
import { douDizhuSubject } from '@seatkeeper/dou-dizhu/simulation'
import { heartsSubject } from '@seatkeeper/hearts/simulation'

export const subjects = { hearts: heartsSubject, 'dou-dizhu': douDizhuSubject }
