import { availableParallelism } from 'node:os'
import { hash, verify } from '@node-rs/argon2'
import { BoundedQueue } from '@seatkeeper/store'

// A hash takes a whole core, and one of the four threads that also read files.
const atOnce = availableParallelism() >= 4 ? 2 : 1
const hashing = new BoundedQueue({ atOnce, mostWaiting: 500, longestWait: 5_000 })

/** Both may throw `Busy`, so call them before anything is changed. */
export const hashPassword = (password: string) => hashing.run(() => hash(password))

export const isPassword = (passwordHash: string, password: string, callerGone: AbortSignal) =>
  hashing.run(() => verify(passwordHash, password), callerGone)
