// A user's server, for `serve.test.ts`. `OPTIONS` is JSON. With `OWN_APP`, the kit is a plugin beside the app's own routes.
import { type Hooks, openTables, serve } from '@seatkeeper/gateway'
import { fastify } from 'fastify'
import { game } from './game.ts'

const { OPTIONS = '{}', OWN_APP, HOOK, PORT } = process.env
const options = { games: [game], ...JSON.parse(OPTIONS) }
let failures = HOOK === 'fail twice' ? 2 : 0

const hear: Hooks['onResult'] & Hooks['onAbandon'] = async (news, { write }) => {
  write('INSERT INTO heard VALUES ($1)', [JSON.stringify(news)])
  console.log(`Hook called for ${news.id}`)
  if (HOOK === 'hang') await new Promise(() => {})
  if (failures-- > 0) throw new Error('The hook is not well')
}

if (OWN_APP) {
  const tables = await openTables({
    ...options,
    identify: ({ cookies: { user } }) => (user ? { id: user, name: user.toUpperCase(), passwordHash: 'kept' } : null),
    onAbandon: hear,
    onResult: hear,
  })
  await tables.query('CREATE TABLE IF NOT EXISTS heard (news jsonb)')
  await tables.query('SET search_path TO public')
  const app = fastify()
  app.get('/heard', async () => (await tables.query('SELECT news FROM heard')).map(({ news }) => news))
  await app.register(tables.plugin, { prefix: '/play' })
  await app.listen({ port: Number(PORT), host: '127.0.0.1' })
} else await serve(options)
