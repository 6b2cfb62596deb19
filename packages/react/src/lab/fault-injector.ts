import type { Dial, Page, PageSignal, Socket } from '@seatkeeper/client'
import type { Clock, Duration, ServerMessage } from '@seatkeeper/protocol'
import { createStore } from '../ui/store.ts'
import { delayUnder, type Preset } from './presets.ts'

export interface Faults {
  line: 'whole' | 'cut' | 'black_hole'
  /** Added to each round trip. */
  delay: Duration
  losesConfirmation: boolean
  hidden: boolean
  preset: Preset | undefined
}

export const noFaults: Faults = { line: 'whole', delay: 0, losesConfirmation: false, hidden: false, preset: undefined }

const isConfirmation = (message: ServerMessage) =>
  message.type === 'answer' || (message.type === 'step' && message.confirms !== undefined)

/** Stands between the client and its socket and page, and breaks them on request. The client cannot tell. */
export class FaultInjector {
  readonly faults = createStore(noFaults)
  /** What is on the wire, in either direction. Like TCP, it arrives in order or not at all. */
  private readonly inFlight: { sentAt: number; delay: Duration; arrive: () => void }[] = []
  private readonly cutters = new Set<() => void>()
  private presetSince = 0
  private cancelWait = () => {}

  constructor(private readonly clock: Clock) {}

  set(change: Partial<Faults>): void {
    this.faults.set({ ...this.faults.get(), ...change })
    if ('preset' in change) {
      this.presetSince = this.clock.now()
      for (const parcel of this.inFlight) parcel.delay = 0
    }
    if (change.line === 'cut') for (const cut of this.cutters) cut()
    this.deliver()
  }

  dial(real: Dial): Dial {
    return (target, events) => {
      let socket: Socket | undefined
      let isOpen = true
      const toClient = (tell: () => void) => this.carry(() => isOpen && tell())
      const hangUp = () => {
        socket?.close()
        this.cutters.delete(closed)
      }
      const closed = () => {
        hangUp()
        if (!isOpen) return
        isOpen = false
        events.closed()
      }

      const connect = () => {
        socket = real(target, {
          opened: () => toClient(() => events.opened()),
          received: (message) => toClient(() => this.loses(message) || events.received(message)),
          closed: () => this.carry(closed),
        })
      }

      this.cutters.add(closed)
      if (this.faults.get().line === 'cut') this.clock.after(0, closed)
      else this.carry(() => isOpen && connect())
      return {
        send: (message) => this.carry(() => isOpen && socket?.send(message)),
        transport: () => socket?.transport?.(),
        close: () => {
          isOpen = false
          // In a black hole the server does not hear of this either.
          this.carry(hangUp)
        },
      }
    }
  }

  page(real: Page): Page {
    const isHidden = () => this.faults.get().hidden || real.isHidden()
    return {
      ...real,
      isHidden,
      listen: (listener) => {
        let before = this.faults.get()
        const signal = (signal: PageSignal) => listener(signal === 'visible' && isHidden() ? 'hidden' : signal)
        const stopReal = real.listen(signal)
        const stopOwn = this.faults.subscribe(() => {
          const { hidden, line } = before
          const now = this.faults.get()
          before = now
          if (now.hidden !== hidden) signal(now.hidden ? 'hidden' : 'visible')
          // As a browser does when a network returns. Without a countdown, the client retries slowly.
          if (now.line === 'whole' && line !== 'whole') signal('online')
        })
        return () => {
          stopReal()
          stopOwn()
        }
      },
    }
  }

  private loses(message: ServerMessage): boolean {
    const isLost = this.faults.get().losesConfirmation && isConfirmation(message)
    if (isLost) this.faults.set({ ...this.faults.get(), losesConfirmation: false })
    return isLost
  }

  private carry(arrive: () => void): void {
    const sentAt = this.clock.now()
    const { preset } = this.faults.get()
    this.inFlight.push({
      sentAt,
      delay: preset ? delayUnder(preset, sentAt - this.presetSince, Math.random) : 0,
      arrive,
    })
    this.deliver()
  }

  private deliver(): void {
    this.cancelWait()
    for (let next = this.inFlight[0]; next && this.faults.get().line !== 'black_hole'; next = this.inFlight[0]) {
      const wait = next.sentAt + next.delay + this.faults.get().delay / 2 - this.clock.now()
      if (wait > 0) {
        this.cancelWait()
        this.cancelWait = this.clock.after(wait, () => this.deliver())
        return
      }
      this.inFlight.shift()
      next.arrive()
    }
  }
}
