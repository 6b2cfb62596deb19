import { createCipheriv, createDecipheriv, createHmac, createSecretKey, type KeyObject, randomBytes } from 'node:crypto'
import { UnknownFormat, UnreadableJournal } from '@seatkeeper/host'
import { LRUCache } from 'lru-cache'

export const currentFormat = 1

const nonceBytes = 12
const tagBytes = 16

/** Where a sealed value belongs. It is authenticated, so a row that was moved or relabelled does not open. */
export interface Label {
  kind: 'step' | 'checkpoint' | 'packed steps' | 'packed tail'
  tableId: string
  seq: number
  format: number
}

export type SealedRow = Label & { sealed: Uint8Array }

// Random nonces are safe for about 2^32 values a key, which a busy server could reach. A table never does.
const tableKeys = new LRUCache<string, { from: KeyObject; key: KeyObject }>({ max: 10_000 })

function tableKey(from: KeyObject, { tableId }: Label): KeyObject {
  const known = tableKeys.get(tableId)
  if (known?.from === from) return known.key
  const key = createSecretKey(createHmac('sha256', from).update(tableId).digest())
  tableKeys.set(tableId, { from, key })
  return key
}

// Asking for twelve random bytes costs about as much as asking for thousands.
let nonces = Buffer.alloc(0)

function newNonce(): Buffer {
  if (nonces.length === 0) nonces = randomBytes(256 * nonceBytes)
  const nonce = nonces.subarray(0, nonceBytes)
  nonces = nonces.subarray(nonceBytes)
  return nonce
}

const associatedData = ({ kind, format, tableId, seq }: Label) => Buffer.from(`${kind}:${format}:${tableId}:${seq}`)

/** The nonce, then the encrypted bytes, then the tag. */
export function sealBytes(key: KeyObject, label: Label, plain: Uint8Array | string): Buffer {
  const nonce = newNonce()
  const cipher = createCipheriv('aes-256-gcm', tableKey(key, label), nonce).setAAD(associatedData(label))
  return Buffer.concat([nonce, cipher.update(plain), cipher.final(), cipher.getAuthTag()])
}

export function unsealBytes(key: KeyObject, label: Label, sealed: Uint8Array): Buffer {
  const row = () => `The ${label.kind} ${label.seq} of table ${label.tableId}`
  if (label.format !== currentFormat) throw new UnknownFormat(`${row()} has the unknown format ${label.format}`)
  try {
    const decipher = createDecipheriv('aes-256-gcm', tableKey(key, label), sealed.subarray(0, nonceBytes))
    decipher.setAAD(associatedData(label)).setAuthTag(sealed.subarray(-tagBytes))
    return Buffer.concat([decipher.update(sealed.subarray(nonceBytes, -tagBytes)), decipher.final()])
  } catch (cause) {
    throw new UnreadableJournal(`${row()} is damaged: unable to authenticate it`, { cause })
  }
}

export function seal(key: KeyObject, label: Label, value: object): Buffer {
  return sealBytes(key, label, JSON.stringify(value))
}

/** Only this server could have sealed the value, so it is trusted to be what its label says. */
export function unseal<Value>(key: KeyObject, label: Label, sealed: Uint8Array): Value {
  return JSON.parse(unsealBytes(key, label, sealed).toString())
}
