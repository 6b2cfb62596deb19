import { steadyClock } from '@seatkeeper/protocol'
import { FaultInjector } from '@seatkeeper/react'
import { createStore } from '@seatkeeper/react/ui'

export const injector = new FaultInjector(steadyClock)
export const labIsOpen = createStore(false)
