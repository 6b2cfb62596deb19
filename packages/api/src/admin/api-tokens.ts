import { id } from '@seatkeeper/protocol'
import * as z from 'zod'
import { action, type Endpoint, nothing, reading } from './endpoint.ts'
import { moment, pageOf, paging, reasoned, reasonedById, typedText } from './fields.ts'
import { codeIfEnrolled } from './second-factor.ts'

export const tokenArea = z.enum([
  'overview',
  'rooms',
  'players',
  'moderation',
  'announcements',
  'tournaments',
  'settings',
  'server',
  'audit',
])
export type TokenArea = z.infer<typeof tokenArea>

/** `write` includes `read`. */
export const tokenScope = z.templateLiteral([tokenArea, ':', z.enum(['read', 'write'])])
export type TokenScope = z.infer<typeof tokenScope>

/** The first words of the paths in each area. A route that is in none is closed to every token. */
const pathsIn: Record<TokenArea, string[]> = {
  overview: ['overview', 'drops', 'troubles', 'policy'],
  rooms: ['room', 'rooms'],
  players: ['player', 'players', 'invitations'],
  moderation: [
    'inbox',
    'abandon',
    'abandons',
    'penalties',
    'sanctions',
    'appeal',
    'appeals',
    'report',
    'reports',
    'replies',
    'words',
    'raid',
    'browser-restrictions',
    'patterns',
  ],
  announcements: ['announce'],
  tournaments: ['tournament', 'tournaments', 'series', 'season', 'seasons'],
  settings: ['settings', 'maintenance'],
  server: ['nodes', 'health', 'backups'],
  audit: ['audit'],
}

/** These would hand a token a login. */
const closedToTokens = ['/player/reset-password']

/** The scope that an API token needs for a route, if a token may call it at all. */
export function scopeFor({ method, path }: Pick<Endpoint, 'method' | 'path'>): TokenScope | undefined {
  const [, firstWord = ''] = path.split(/[/.]/)
  const area = tokenArea.options.find((area) => pathsIn[area].includes(firstWord))
  return area && !closedToTokens.includes(path) ? `${area}:${method === 'GET' ? 'read' : 'write'}` : undefined
}

export const grants = (held: string[], needed: TokenScope) =>
  held.includes(needed) || held.includes(needed.replace(':read', ':write'))

export const tokenLimits = { nameLength: 60, days: 730, eachMember: 20 }

export const apiTokensApi = {
  list: reading(
    '/tokens',
    'viewer',
    'Your API tokens. An admin sees everyone’s',
    z.object(paging(['createdAt', 'name', 'expiresAt'])),
    pageOf(
      z.object({
        id,
        name: z.string(),
        owner: z.string(),
        scopes: z.array(tokenScope),
        createdAt: moment,
        expiresAt: moment,
        lastUsedAt: moment.nullable(),
      }),
    ),
  ),
  create: action(
    '/tokens/create',
    'viewer',
    'Make an API token that acts as you. It is given only once',
    reasoned.extend({
      name: typedText.min(1, 'name_empty').max(tokenLimits.nameLength, 'token_name_too_long'),
      scopes: z
        .array(tokenScope)
        .min(1, 'no_scope')
        .max(2 * tokenArea.options.length),
      days: z.int().min(1).max(tokenLimits.days).default(90),
      ...codeIfEnrolled,
    }),
    z.object({ id, token: z.string(), expiresAt: moment }),
  ),
  revoke: action('/tokens/revoke', 'viewer', 'Revoke your token. An admin can revoke any', reasonedById, nothing),
}
