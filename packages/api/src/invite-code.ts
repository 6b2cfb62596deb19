const longestCode = 64

/** The code in what was typed or pasted: in either case, with spaces or dashes, in full-width letters, or as a link. */
export function readInviteCode(typed: string): string {
  const plain = typed.normalize('NFKC').toUpperCase()
  const code = /\/JOIN\/([\w-]+)/.exec(plain)?.[1] ?? plain
  return code.replace(/[^A-Z0-9]/g, '').slice(0, longestCode)
}
