import * as z from 'zod'
import { settingsSchema } from './schema.ts'

/**
 * What the console's form can change, in the form's order: whole sections, or single settings. Code must read these from the
 * settings each time that it needs them.
 */
const editable = [
  'club',
  'games',
  'door',
  'modes',
  'penalties',
  'standIn.after',
  'standIn.level',
  'lobby.targetScore',
  'lobby.quickPlayWait',
  'lobby.rankedRange',
  'lobby.rankedWidenBy',
  'lobby.rankedWidenEvery',
  'lobby.matchesBeforeRanked',
  'tournaments.waitForBusy',
  'limits.chatLinesPerMinute',
  'limits.onlookerLinesPerMinute',
  'limits.reportsPerAccount',
  'limits.newAccountsPerAddress',
  'limits.tables',
  'console.requireSecondFactor',
  'backups.every',
  'backups.keep',
]

type Schema = z.core.JSONSchema.JSONSchema

function leavesOf(path: string[], schema: Schema): { path: string; schema: Schema }[] {
  if (!schema.properties) return [{ path: path.join('.'), schema }]
  return Object.entries(schema.properties).flatMap(([key, inner]) => leavesOf([...path, key], Object(inner)))
}

/** Each of those settings, with its part of the schema. */
export function editableFields(games: string[]): { path: string; schema: Schema }[] {
  const whole = z.toJSONSchema(settingsSchema, { io: 'input' })
  const eachGame = { properties: Object.fromEntries(games.map((id): [string, Schema] => [id, { type: 'boolean' }])) }
  const all = leavesOf([], { properties: { ...whole.properties, games: eachGame } })
  return editable.flatMap((named) => all.filter(({ path }) => `${path}.`.startsWith(`${named}.`)))
}
