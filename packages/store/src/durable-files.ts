import fs from 'node:fs'
import { dirname, join } from 'node:path'

// A new name survives a power cut only once its folder is synced, whatever was done to the file itself.

function sync(path: string, flags: string): void {
  const file = fs.openSync(path, flags)
  try {
    fs.fsyncSync(file)
  } finally {
    fs.closeSync(file)
  }
}

export function syncFolder(folder: string): void {
  // Windows cannot sync a folder, and NTFS journals names by itself.
  if (process.platform !== 'win32') sync(folder, 'r')
}

export function syncTree(folder: string): void {
  for (const entry of fs.readdirSync(folder, { withFileTypes: true })) {
    if (entry.isDirectory()) syncTree(join(folder, entry.name))
    else sync(join(folder, entry.name), 'r+')
  }
  syncFolder(folder)
}

/** Makes a folder that only its owner can open, and any above it that are missing. */
export function makeFolder(folder: string): void {
  if (fs.existsSync(folder)) return
  makeFolder(dirname(folder))
  fs.mkdirSync(folder, { recursive: true, mode: 0o700 })
  syncFolder(dirname(folder))
}

/** Gives a draft, whose contents are already synced, its real name. */
export function publish(draft: string, path: string): void {
  fs.renameSync(draft, path)
  syncFolder(dirname(path))
}
