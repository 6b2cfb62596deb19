import { type ClubNotice, clubNotice, type Ticket, type TicketState } from '@seatkeeper/api'
import { type TableClient, useClientEvent } from '@seatkeeper/react'
import { createStore } from '@seatkeeper/react/ui'

/** The current account's client, and its place in a queue. Logging in or out replaces them. */
export const current = createStore<{ client: TableClient; ticket: Ticket } | null>(null)

export const ticketState = createStore<TicketState>({ kind: 'none' })

/** The client passes the club's notices on without knowing them. */
export function useNotice(listener: (notice: ClubNotice) => void): void {
  useClientEvent((event) => {
    const notice = event.type === 'notice' && clubNotice.safeParse(event.notice).data
    if (notice) listener(notice)
  })
}
