import { createCipheriv, createDecipheriv, hkdfSync, type KeyObject, randomBytes } from 'node:crypto'
import { Secret } from 'otpauth'

const nonceBytes = 12
const tagBytes = 16

/** Each member has a key of their own, so a secret that is copied to another's row does not open. */
const keyFor = (key: KeyObject, staffId: string) =>
  Buffer.from(hkdfSync('sha256', key, staffId, 'seatkeeper second factor', 32))

/** A code is checked against the secret itself, so it cannot be hashed. Sealed, a backup does not give it away. */
export function sealSecret(key: KeyObject, staffId: string, secret: Secret): Uint8Array<ArrayBuffer> {
  const nonce = randomBytes(nonceBytes)
  const cipher = createCipheriv('aes-256-gcm', keyFor(key, staffId), nonce)
  return Buffer.concat([nonce, cipher.update(secret.bytes), cipher.final(), cipher.getAuthTag()])
}

export function unsealSecret(key: KeyObject, staffId: string, sealed: Uint8Array): Secret {
  const decipher = createDecipheriv('aes-256-gcm', keyFor(key, staffId), sealed.subarray(0, nonceBytes))
  decipher.setAuthTag(sealed.subarray(-tagBytes))
  const bytes = Buffer.concat([decipher.update(sealed.subarray(nonceBytes, -tagBytes)), decipher.final()])
  return Secret.fromHex(bytes.toString('hex'))
}
