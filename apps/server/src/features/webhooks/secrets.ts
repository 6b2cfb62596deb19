import { hkdfSync, type KeyObject } from 'node:crypto'
import { sealBytes, unsealBytes } from '../../platform/database/sealed-secret.ts'
import type { Webhook } from '../../platform/generated/prisma/client.ts'

const derive = (key: KeyObject, purpose: string, id: string) =>
  Buffer.from(hkdfSync('sha256', key, id, `seatkeeper webhook ${purpose}`, 32))

/** Derived from the installation's key, so it is stored nowhere. */
export const signingSecret = (key: KeyObject, id: string) => `whsec_${derive(key, 'signature', id).toString('base64')}`

export const sealUrl = (key: KeyObject, id: string, url: string) =>
  sealBytes(derive(key, 'address', id), Buffer.from(url))

export const urlOf = (key: KeyObject, { id, sealedUrl }: Webhook) =>
  unsealBytes(derive(key, 'address', id), sealedUrl).toString()
