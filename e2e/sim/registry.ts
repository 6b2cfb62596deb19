// The one file of the simulation that imports a game.
import { heartsSubject } from '@seatkeeper/hearts/simulation'

export const subjects = { hearts: heartsSubject }
