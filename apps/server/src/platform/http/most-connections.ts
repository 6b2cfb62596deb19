import * as z from 'zod'

const report = z.object({ userLimits: z.object({ open_files: z.object({ soft: z.number() }) }) })

/** Each connection is an open file, and a crowd must leave some for the database. Windows has no such limit. */
export function mostConnections(): number {
  const files = report.safeParse(process.report.getReport()).data?.userLimits.open_files.soft ?? Infinity
  return Math.max(Math.floor(files / 2), files - 1_500)
}
