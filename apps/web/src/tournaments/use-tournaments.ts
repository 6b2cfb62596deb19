import { useApi } from '@seatkeeper/api/react'
import { ownEntry, standings, tournamentPage } from '@seatkeeper/api/tournaments'

export const tournamentsPath = '/api/tournaments'

const pathOf = (id: string) => `${tournamentsPath}/${encodeURIComponent(id)}`

export const useTournaments = (page = 1) => useApi(`${tournamentsPath}?page=${page}`, tournamentPage)

export const useStandings = (id: string, page: number) => useApi(`${pathOf(id)}?page=${page}`, standings)

export const useOwnEntry = (id: string) => useApi(`${pathOf(id)}/entry`, ownEntry)
