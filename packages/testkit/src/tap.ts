import type { Dial, DialTarget, Socket } from '@seatkeeper/client'
import type { ClientMessage, ServerMessage } from '@seatkeeper/protocol'

type Filter<Message> = (message: Message) => Message | undefined

/** Sits between a client and its sockets, to watch, lose or alter single messages, which TCP never does. */
export class Tap {
  /** Returns what is passed on, or undefined to lose it. */
  down: Filter<ServerMessage> = (message) => message
  up: Filter<ClientMessage> = (message) => message
  target: (target: DialTarget) => DialTarget = (target) => target
  /** The socket that opened last. What is sent on it bypasses the client. */
  socket: Socket | undefined

  /** Applies `change` to the next message that matches, and to no other. */
  once(matches: (message: ServerMessage) => boolean, change: Filter<ServerMessage>): Promise<ServerMessage> {
    const { down } = this
    return new Promise((resolve) => {
      this.down = (message) => {
        if (!matches(message)) return down(message)
        this.down = down
        resolve(message)
        return change(message)
      }
    })
  }

  loseNext(matches: (message: ServerMessage) => boolean): Promise<ServerMessage> {
    return this.once(matches, () => undefined)
  }

  around(dial: Dial): Dial {
    return (target, events) => {
      const socket = dial(this.target(target), {
        opened: () => {
          this.socket = socket
          events.opened()
        },
        received: (message) => {
          const passed = this.down(message)
          if (passed) events.received(passed)
        },
        closed: () => events.closed(),
      })
      return {
        send: (message) => {
          const passed = this.up(message)
          if (passed) socket.send(passed)
        },
        transport: () => socket.transport?.(),
        close: () => socket.close(),
      }
    }
  }
}
