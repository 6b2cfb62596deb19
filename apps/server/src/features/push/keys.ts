import { createECDH, hkdfSync, type KeyObject } from 'node:crypto'

/** Derived from the installation's key, so every node has the same pair, and a restored backup keeps its subscriptions. */
export function pushKeysOf(key: KeyObject): { publicKey: string; privateKey: string } {
  const secret = Buffer.from(hkdfSync('sha256', key, '', 'seatkeeper push', 32))
  const curve = createECDH('prime256v1')
  curve.setPrivateKey(secret)
  return { publicKey: curve.getPublicKey('base64url'), privateKey: secret.toString('base64url') }
}
