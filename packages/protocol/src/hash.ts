import { sha256 } from '@noble/hashes/sha2.js'
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js'
import { stringify } from 'safe-stable-stringify'

/** Keys are sorted first, because a folded view and a built one need not list them in the same order. */
export function hashView(view: object): string {
  return bytesToHex(sha256(utf8ToBytes(stringify(view) ?? '')).subarray(0, 8))
}
