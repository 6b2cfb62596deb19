import type { EventEmitter } from 'node:events'
import type { HostEvent } from '@seatkeeper/host'
import type { GameTypes } from '@seatkeeper/table'

/** What happens at this node's tables. */
export type Activity = EventEmitter<{ [Event in HostEvent<GameTypes> as Event['type']]: [event: Event] }>
