import { call, refreshApi, useSend } from '@seatkeeper/api/react'
import * as z from 'zod'
import { tournamentsPath } from './use-tournaments.ts'

export type EntryChange = 'signUp' | 'withdraw' | 'checkIn'

export function useEntryChange(id: string) {
  return useSend(
    (change: EntryChange) =>
      change === 'checkIn'
        ? call('POST', `${tournamentsPath}/${id}/check-in`, z.object({}))
        : call('POST', `${tournamentsPath}/${id}/entry`, z.object({}), { entered: change === 'signUp' }),
    () => refreshApi(tournamentsPath),
  )
}
