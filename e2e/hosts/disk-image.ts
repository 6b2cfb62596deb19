import { execFileSync } from 'node:child_process'
import fs from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import which from 'which'

const run = (program: string, ...args: string[]) => execFileSync(program, args, { stdio: 'pipe' })

/** What this machine lacks for a disk image. */
export const missingForDiskImages = (): string[] => [
  ...(process.getuid?.() === 0 ? [] : ['root']),
  ...(fs.existsSync('/dev/loop-control') ? [] : ['loop devices']),
  ...['mkfs.ext4', 'perl'].filter((program) => !which.sync(program, { nothrow: true })),
]

/** A small ext4 file system of its own, which can lose its power or be filled. */
export class DiskImage {
  private readonly folder = fs.mkdtempSync(join(tmpdir(), 'seatkeeper-disk-'))
  private readonly image = join(this.folder, 'image')
  readonly path = join(this.folder, 'mount')

  constructor(megabytes = 200) {
    fs.mkdirSync(this.path)
    fs.writeFileSync(this.image, '')
    fs.truncateSync(this.image, megabytes * 2 ** 20)
    run('mkfs.ext4', '-q', '-m', '0', this.image)
    this.mount()
  }

  /** All that was not synced is gone. Kill whatever uses the disk, then call `restorePower`. */
  cutPower(): void {
    // The call stops whichever file system holds the path.
    if (fs.statSync(this.path).dev === fs.statSync(this.folder).dev) throw new Error('The image is not mounted')
    const shutDownWithoutFlush = `open(my $d, "<", $ARGV[0]) or die $!; my $how = pack("L", 2); ioctl($d, 0x8004587D, $how) or die $!`
    run('perl', '-e', shutDownWithoutFlush, this.path)
  }

  restorePower(): void {
    run('umount', this.path)
    this.mount()
  }

  /** Takes every free block. Returns the way to give them back. */
  fill(): () => void {
    const ballast = join(this.path, 'ballast')
    const file = fs.openSync(ballast, 'w')
    for (const size of [2 ** 20, 1024]) {
      try {
        for (;;) fs.writeSync(file, Buffer.alloc(size, 1))
      } catch (error) {
        if ((error as NodeJS.ErrnoException).code !== 'ENOSPC') throw error
      }
    }
    fs.closeSync(file)
    return () => fs.rmSync(ballast, { force: true })
  }

  remove(): void {
    run('umount', this.path)
    fs.rmSync(this.folder, { recursive: true })
  }

  // With so long a commit interval, nothing reaches the disk in a test's time unless it is asked to.
  private mount(): void {
    run('mount', '-o', 'loop,commit=600,noauto_da_alloc', this.image, this.path)
  }
}
