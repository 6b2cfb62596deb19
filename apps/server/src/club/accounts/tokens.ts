import { createHash, randomBytes } from 'node:crypto'

export const newToken = () => randomBytes(32).toString('base64url')

// A token is random and long, so a fast hash is enough.
export const hashOf = (token: string) => createHash('sha256').update(token).digest('base64url')
