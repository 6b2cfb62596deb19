import { basePath } from '@seatkeeper/api/react'
import { type ClientOptions, createClient } from '@seatkeeper/client'
import { browserPage, storage } from '@seatkeeper/client/browser'
import { socketIoDial } from '@seatkeeper/client/socket-io'
import { steadyClock } from '@seatkeeper/protocol'
import type { TableClient, View } from '@seatkeeper/react'
import { viewRules } from '@seatkeeper/table'
import { allGames } from '../games/catalogue.ts'

type Seams = Pick<ClientOptions<View>, 'dial' | 'page'>

export const browserSeams = (): Seams => ({
  dial: socketIoDial({ url: document.baseURI }),
  page: browserPage(`${basePath}/api/closing`),
})

export function newClient(options: Seams & Pick<ClientOptions<View>, 'account' | 'watch'>): TableClient {
  return createClient({ ...options, clock: steadyClock, storage, rules: viewRules(allGames), random: Math.random })
}
