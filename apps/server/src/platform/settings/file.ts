import { readFile } from 'node:fs/promises'
import { StartupError } from '@seatkeeper/store/startup-error'
import { parse, stringify } from 'yaml'
import type * as z from 'zod'
import { type Settings, settingsSchema, type WrittenSettings } from './schema.ts'

function describe(issue: z.core.$ZodIssue): string[] {
  if (issue.code === 'unrecognized_keys')
    return issue.keys.map((key) => `${[...issue.path, key].join('.')}: unknown setting`)
  if (issue.path.length === 0) return ['must hold sections, such as "heartbeat:", with their settings indented below']
  return [`${issue.path.join('.')}: ${issue.message}`]
}

export function parseSettings(text: string): { written: WrittenSettings; settings: Settings } {
  // YAML allows a lone CR to end a line, but the parser would read such a file as one long comment.
  const lines = text.replace(/\r\n?/g, '\n')
  // A section whose lines are all commented out is null in YAML, and means the defaults.
  const written: WrittenSettings = parse(lines, (_key, value) => value ?? undefined) ?? {}
  const result = settingsSchema.safeParse(written)
  if (result.success) return { written, settings: result.data }
  throw new Error(result.error.issues.flatMap(describe).join('; '))
}

export async function readSettings(file: string | undefined): Promise<ReturnType<typeof parseSettings>> {
  try {
    return parseSettings(file === undefined ? '' : await readFile(file, 'utf8'))
  } catch (error) {
    throw StartupError.from(`Settings file ${file}`, error)
  }
}

/** The text of a settings file that gives these settings. */
export function formatSettings(settings: Settings): string {
  return stringify(settingsSchema.encode(settings))
}
