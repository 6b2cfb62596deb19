import { id, refusal, refuse } from '@seatkeeper/protocol'
import type { FastifyReply } from 'fastify'
import ical, { ICalEventStatus } from 'ical-generator'
import ms from 'ms'
import * as z from 'zod'
import type { Database } from '../../platform/database/storage.ts'
import type { Tournament } from '../../platform/generated/prisma/client.ts'
import { type Api, openToVisitors } from '../../platform/http/api.ts'
import type { Environment } from '../../platform/settings/environment.ts'
import type { Settings } from '../../platform/settings/schema.ts'

export interface CalendarDependencies {
  db: Database
  settings: Settings
  environment: Environment
}

const tags = ['tournaments']
const response = { 200: z.string().describe('iCalendar'), default: refusal }
const keptFor = ms('30d')
const mostEvents = 500
/** Nobody knows how long a tournament will take. */
const nominalLength = ms('2h')

const oneLine = (text: string) => text.replace(/\s+/g, ' ')

/** Names and times, and no player. A calendar app has no login, so it can subscribe only while guests may come in. */
export function calendarRoutes(api: Api, { db, settings, environment }: CalendarDependencies): void {
  function calendarOf(reply: FastifyReply, tournaments: Tournament[], name?: string): string {
    const { protocol, host } = reply.request
    const address = environment.PUBLIC_URL ?? `${protocol}://${host}`
    const calendar = ical({ name, prodId: { company: 'Seatkeeper', product: 'Seatkeeper' } })
    for (const { id, name, status, plannedAt: start, revision } of tournaments) {
      if (!start) continue
      calendar.createEvent({
        id,
        sequence: revision,
        start,
        end: new Date(+start + nominalLength),
        summary: oneLine(name),
        status: status === 'cancelled' ? ICalEventStatus.CANCELLED : ICalEventStatus.CONFIRMED,
        url: `${address}/tournaments/${id}`,
      })
    }
    reply.type('text/calendar; charset=utf-8').header('content-disposition', 'attachment; filename="tournaments.ics"')
    return `${calendar.toString()}\r\n`
  }

  api.get(
    '/api/calendar.ics',
    {
      schema: { tags, summary: 'The club’s tournaments, as a calendar to subscribe to', response },
      config: openToVisitors,
    },
    async (_request, reply) => {
      const where = { plannedAt: { gte: new Date(Date.now() - keptFor) } }
      const tournaments = await db.tournament.findMany({ where, orderBy: { plannedAt: 'desc' }, take: mostEvents })
      return calendarOf(reply, tournaments, oneLine(settings.club.name))
    },
  )

  api.get(
    '/api/tournaments/:id/calendar.ics',
    {
      schema: {
        tags,
        summary: 'A tournament that has a planned start, as a calendar file',
        params: z.object({ id }),
        response,
      },
      config: openToVisitors,
    },
    async ({ params }, reply) => {
      const tournament = await db.tournament.findUnique({ where: { id: params.id, plannedAt: { not: null } } })
      return tournament ? calendarOf(reply, [tournament]) : refuse('not_found')
    },
  )
}
