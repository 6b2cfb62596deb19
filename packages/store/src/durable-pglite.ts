import fs from 'node:fs'
import { join } from 'node:path'
import { type Extension, PGlite } from '@electric-sql/pglite'
import { publish, syncFolder, syncTree } from './durable-files.ts'

interface Stream {
  nfd: number
  node: object
}

/** The part of Emscripten's file system that PGlite's types leave out. */
interface NodeFileSystem {
  realPath(node: object): string
  /** Every call on the disk goes through this, which turns Node's errors into PostgreSQL's. */
  tryFSOperation: <Result>(operation: () => Result) => Result
  stream_ops: {
    fsync?(stream: Stream): number
    write: (stream: Stream, buffer: Int8Array, offset: number, length: number, position: number) => number
  }
}

export interface DiskWatcher {
  /** The thread is blocked from one call to the next. */
  full(isFull: boolean): void
  /** It must end the thread: PGlite would go on, or spin for ever, where PostgreSQL stops. */
  failed(reason: string): void
}

const lookForRoomEvery = 500
/** The system caches the files too, in memory that it can take back. */
const settings = ['wal_sync_method=fsync', 'shared_buffers=32MB']

const isDiskFull = (error: unknown) =>
  error instanceof Error && 'code' in error && (error.code === 'ENOSPC' || error.code === 'EDQUOT')

/** PostgreSQL answers a full disk with a panic, so it never gets to see one. */
function whenThereIsRoom<Result>(operation: () => Result, watcher: DiskWatcher): Result {
  let hasWaited = false
  try {
    for (;;) {
      try {
        return operation()
      } catch (error) {
        if (!isDiskFull(error)) throw error
        if (!hasWaited) watcher.full(true)
        hasWaited = true
        Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, lookForRoomEvery)
      }
    }
  } finally {
    if (hasWaited) watcher.full(false)
  }
}

function patch(files: NodeFileSystem, watcher: DiskWatcher): void {
  const { tryFSOperation, stream_ops: streams } = files
  const { write } = streams
  files.tryFSOperation = (operation) => tryFSOperation(() => whenThereIsRoom(operation, watcher))
  // The write that fills a disk is cut short, and only the next one fails.
  streams.write = (stream, buffer, offset, length, position) => {
    let written = 0
    while (written < length) written += write(stream, buffer, offset + written, length - written, position + written)
    return written
  }
  // A failed fsync is never tried again: the system has already dropped the pages that it could not write.
  streams.fsync = ({ nfd, node }) => {
    try {
      if (fs.fstatSync(nfd).isDirectory()) syncFolder(files.realPath(node))
      // As PostgreSQL itself syncs its log: all but the file's times, which would take a second write to the disk.
      else fs.fdatasyncSync(nfd)
    } catch (error) {
      watcher.failed(String(error))
    }
    return 0
  }
}

/** As an extension, the patch is in place before crash recovery writes anything. */
function durability(watcher: DiskWatcher): Extension {
  return {
    name: 'durability',
    async setup(_db, options: { preRun: unknown[] }) {
      const apply = ({ NODEFS }: { NODEFS: NodeFileSystem }) => patch(NODEFS, watcher)
      return { emscriptenOpts: { ...options, preRun: [...options.preRun, apply] } }
    },
  }
}

// Built aside and then renamed, so that a crash during the first start leaves no half-made database.
async function initialise(folder: string, watcher: DiskWatcher): Promise<void> {
  const draft = `${folder}.new`
  fs.rmSync(draft, { recursive: true, force: true })
  await (await PGlite.create(draft, { extensions: { durability: durability(watcher) } })).close()
  syncTree(draft)
  publish(draft, folder)
}

/** PGlite as shipped never calls fsync: it is switched off, and its file system has no such operation. */
export async function openDurablePglite(folder: string, watcher: DiskWatcher): Promise<PGlite> {
  if (!fs.existsSync(folder)) await initialise(folder, watcher)
  // The data directory's lock does its job, and a power cut can leave it empty, which would stop the start.
  fs.rmSync(join(folder, 'postmaster.pid'), { force: true })
  return PGlite.create(folder, {
    startParams: [
      ...PGlite.defaultStartParams.filter((param) => param !== '-F'),
      ...settings.flatMap((one) => ['-c', one]),
    ],
    extensions: { durability: durability(watcher) },
    onStderr(line) {
      const reason = /\] (?:PANIC|FATAL): +(.*)/.exec(line)?.[1]
      if (reason) watcher.failed(reason)
      return false
    },
  })
}
