import { hkdfSync, type KeyObject } from 'node:crypto'
import { Secret } from 'otpauth'
import { sealBytes, unsealBytes } from '../../platform/database/sealed-secret.ts'

/** Each member has a key of their own, so a secret that is copied to another's row does not open. */
const keyFor = (key: KeyObject, staffId: string) =>
  Buffer.from(hkdfSync('sha256', key, staffId, 'seatkeeper second factor', 32))

/** A code is checked against the secret itself, so it cannot be hashed. Sealed, a backup does not give it away. */
export function sealSecret(key: KeyObject, staffId: string, secret: Secret): Uint8Array<ArrayBuffer> {
  return sealBytes(keyFor(key, staffId), secret.bytes)
}

export function unsealSecret(key: KeyObject, staffId: string, sealed: Uint8Array): Secret {
  return Secret.fromHex(unsealBytes(keyFor(key, staffId), sealed).toString('hex'))
}
