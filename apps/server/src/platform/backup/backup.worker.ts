// A process of its own, which writes a backup and then restores it. See `checked-backup.ts`.
import { once } from 'node:events'
import { readFile, rm } from 'node:fs/promises'
import { constants, setPriority } from 'node:os'
import { join } from 'node:path'
import { secretFile } from '@seatkeeper/store/key'
import type { BackupOrder } from './checked-backup.ts'
import { dumpTo, restore } from './commands.ts'

setPriority(constants.priority.PRIORITY_LOW)
// Ctrl+C and systemd signal the whole group. The server ends this process itself, and so knows that nothing failed.
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => {})
process.once('disconnect', () => process.exit(1))

async function backUpAndRestore({ environment, scratch, copy, draft }: BackupOrder): Promise<void> {
  // From the disk, as a real restore would read it.
  const SECRET = environment.SECRET ?? (await readFile(secretFile(environment.DATA_DIR), 'utf8')).trim()
  await dumpTo({ ...environment, DATA_DIR: copy }, draft)
  await rm(copy, { recursive: true, force: true })
  await restore({ ...environment, SECRET, DATABASE_URL: undefined, DATA_DIR: join(scratch, 'restored') }, draft, false)
}

const [order] = await once(process, 'message')
await backUpAndRestore(order).then(
  () => process.exit(0),
  (error: unknown) => process.send?.(error instanceof Error ? error.message : String(error), () => process.exit(1)),
)
