import { botTable } from '@seatkeeper/api/accounts'
import { useApi } from '@seatkeeper/api/react'
import type { NamedGame } from '@seatkeeper/table'

export const botTablePath = ({ id }: NamedGame) => `/api/me/bot-table?game=${id}`

export const useBotTable = (game: NamedGame) => useApi(botTablePath(game), botTable)
