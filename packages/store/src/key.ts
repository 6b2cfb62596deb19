import { createHash, createSecretKey, type KeyObject, randomBytes, scryptSync } from 'node:crypto'
import { existsSync } from 'node:fs'
import { readFile, writeFile } from 'node:fs/promises'
import { dirname, join } from 'node:path'
import type { ClientBase } from 'pg'
import { makeFolder, publish } from './durable-files.ts'
import type { StoreEnvironment } from './environment.ts'
import { StartupError } from './startup-error.ts'

async function readSecret(file: string): Promise<string | undefined> {
  return existsSync(file) ? (await readFile(file, 'utf8')).trim() || undefined : undefined
}

async function makeSecret(file: string): Promise<string> {
  const secret = randomBytes(32).toString('base64url')
  makeFolder(dirname(file))
  await writeFile(`${file}.new`, `${secret}\n`, { mode: 0o600, flush: true })
  publish(`${file}.new`, file)
  return secret
}

// A slow derivation, because a person may have chosen the secret.
const derive = (secret: string) => createSecretKey(scryptSync(secret, 'seatkeeper journal', 32))

export const secretFile = (dataDirectory: string) => join(dataDirectory, 'secret.key')

export const fingerprintOf = (key: KeyObject) => createHash('sha256').update(key.export()).digest('hex')

export async function findKey({ SECRET, DATA_DIR }: StoreEnvironment): Promise<KeyObject | undefined> {
  const secret = SECRET ?? (await readSecret(secretFile(DATA_DIR)))
  return secret === undefined ? undefined : derive(secret)
}

/** The key of an existing installation. It opens no database, so it works beside a running server. */
export async function readKey(environment: StoreEnvironment): Promise<KeyObject> {
  const key = await findKey(environment)
  if (key) return key
  throw new StartupError(`There is no ${secretFile(environment.DATA_DIR)}. Set DATA_DIR or SECRET as for the server.`)
}

/** Finds the journal's key, and proves that it is the one that this database was first used with. */
export async function establishKey(client: ClientBase, environment: StoreEnvironment): Promise<KeyObject> {
  const file = secretFile(environment.DATA_DIR)
  const found = await findKey(environment)
  const [known] = (await client.query<{ fingerprint: string }>('SELECT fingerprint FROM "KeyCheck"')).rows
  if (known && !found) {
    throw new StartupError(`The key to the existing data is missing. Set SECRET as before, or restore ${file}.`)
  }

  const key = found ?? derive(await makeSecret(file))
  if (!known) {
    await client.query('INSERT INTO "KeyCheck" (id, fingerprint) VALUES (1, $1)', [fingerprintOf(key)])
  } else if (known.fingerprint !== fingerprintOf(key)) {
    const source = environment.SECRET ? 'SECRET' : file
    throw new StartupError(`The key in ${source} is not the one that the existing data was sealed with.`)
  }
  return key
}
