import { createHmac, type KeyObject } from 'node:crypto'
import { join } from 'node:path'

// How a command finds the running server, and proves that it has the same key.

export const addressFile = (dataDirectory: string) => join(dataDirectory, 'address')

export const tokenFor = (key: KeyObject, purpose: string) =>
  createHmac('sha256', key).update(purpose).digest('base64url')

/** Windows cannot connect to the address that stands for every interface. */
export const dialable = (origin: string) => origin.replace('//0.0.0.0:', '//127.0.0.1:').replace('//[::]:', '//[::1]:')
