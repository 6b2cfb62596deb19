import { mkdtemp, readFile, writeFile } from 'node:fs/promises'
import { basename, join } from 'node:path'
import { databaseFolder } from '@seatkeeper/store/embedded'
import { readKey } from '@seatkeeper/store/key'
import { StartupError } from '@seatkeeper/store/startup-error'
import * as z from 'zod'
import type { Storage } from '../database/storage.ts'
import { type Api, openToAnyone } from '../http/api.ts'
import { requireBearer } from '../http/bearer.ts'
import { addressFile, dialable, tokenFor } from '../http/own-address.ts'
import type { Environment } from '../settings/environment.ts'

// The embedded database has one connection, so reading it whole would stop play for as long as that takes.
// Instead the running server copies its files, and the backup is read from the copy.

const path = '/internal/snapshot'

export function serveSnapshots(api: Api, { DATABASE_URL, DATA_DIR }: Environment, storage: Storage): void {
  if (DATABASE_URL) return
  api.addHook('onListen', () => writeFile(addressFile(DATA_DIR), dialable(api.listeningOrigin)))

  const body = z.object({ folder: z.string().regex(/^snapshot-\w+$/) })
  const options = {
    schema: { hide: true, body },
    config: openToAnyone,
    onRequest: requireBearer(tokenFor(storage.key, 'snapshots')),
  }
  api.post(path, options, async (request) => {
    await storage.copyTo(databaseFolder(join(DATA_DIR, request.body.folder)))
    return {}
  })
}

export const newSnapshotFolder = ({ DATA_DIR }: Environment) => mkdtemp(join(DATA_DIR, 'snapshot-'))

/** Has the server that holds the data directory copy its database into the folder. */
export async function requestSnapshot(environment: Environment, folder: string): Promise<void> {
  const authorization = `Bearer ${tokenFor(await readKey(environment), 'snapshots')}`
  try {
    const response = await fetch((await readFile(addressFile(environment.DATA_DIR), 'utf8')) + path, {
      method: 'POST',
      headers: { authorization, 'content-type': 'application/json' },
      body: JSON.stringify({ folder: basename(folder) }),
    })
    if (response.status === 401) throw new Error('it has another key; set SECRET as for the server')
    if (!response.ok) throw new Error(`it answered ${response.status}; its log says why`)
  } catch (error) {
    throw StartupError.from(`The server that holds ${environment.DATA_DIR} gave no snapshot`, error)
  }
}
