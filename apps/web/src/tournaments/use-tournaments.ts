import { standings, tournamentPage } from '@seatkeeper/protocol/tournaments'
import { useApi } from '../api/use-api.ts'

export const tournamentsPath = '/api/tournaments'

export const useTournaments = (page = 1, refreshInterval = 0) =>
  useApi(`${tournamentsPath}?page=${page}`, tournamentPage, { refreshInterval })

/** Scores change with no notice, so a page that shows them asks again. */
export const useStandings = (id: string, refreshInterval = 0) =>
  useApi(`${tournamentsPath}/${encodeURIComponent(id)}`, standings, { refreshInterval })
