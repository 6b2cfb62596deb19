import fs from 'node:fs'
import { PGlite } from '@electric-sql/pglite'

/** The part of Emscripten's file system that PGlite's types leave out. */
interface NodeFileSystem {
  stream_ops: { fsync?(stream: { nfd?: number }): number }
}

// Built aside and then renamed, so that a crash during the first start leaves no half-made database.
async function initialise(folder: string): Promise<void> {
  const draft = `${folder}.new`
  fs.rmSync(draft, { recursive: true, force: true })
  await (await PGlite.create(draft)).close()
  fs.renameSync(draft, folder)
}

/** PGlite as shipped never calls fsync: it is switched off, and its file system has no such operation. */
export async function openDurablePglite(folder: string): Promise<PGlite> {
  if (!fs.existsSync(folder)) await initialise(folder)
  const startParams = [...PGlite.defaultStartParams.filter((param) => param !== '-F'), '-c', 'wal_sync_method=fsync']
  const db = await PGlite.create(folder, { startParams })
  const files = db.Module.NODEFS as unknown as NodeFileSystem
  files.stream_ops.fsync = ({ nfd }) => {
    if (nfd !== undefined) fs.fsyncSync(nfd)
    return 0
  }
  return db
}
