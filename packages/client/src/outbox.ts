import { type Action, type Command, command as commandSchema, refuse } from '@seatkeeper/protocol'
import { isTooLarge } from './message-size.ts'
import type { Services } from './services.ts'
import type { LocalTime } from './timer.ts'

const mostCommands = 32

/** Commands that the server has not answered. Only the oldest is ever in flight. */
export class Outbox<View> {
  /** When the oldest was sent on the present socket. */
  sentAt: LocalTime | undefined
  private issued = 0

  constructor(
    private readonly services: Services<View>,
    /** A new array after each change. */
    public commands: readonly Command[],
  ) {}

  add(table: string, view: View, action: Action): boolean {
    const { page, rules } = this.services
    const command = {
      table,
      client: page.id,
      number: this.issued + 1,
      decision: rules.decisionFor(view, action),
      action,
    }
    if (this.commands.length >= mostCommands || this.repeats(command)) return false
    // The server could not tell which command it was refusing, and so this one would be sent for ever.
    const flaw = commandSchema.safeParse(command).success ? isTooLarge(command) && 'too_large' : 'malformed'
    if (flaw) {
      this.services.emit({ type: 'refused', command, refusal: refuse(flaw) })
      return false
    }
    this.issued++
    this.commands = [...this.commands, command]
    return true
  }

  /** The command to send now, if there is one. */
  takeNext(): Command | undefined {
    const [next] = this.commands
    if (!next || this.sentAt !== undefined) return undefined
    this.sentAt = this.services.clock.now()
    return next
  }

  /** Removes the command in flight, if it is the one named. A step names only the number. */
  settle(number: number, client?: string): { command: Command; sentAt: LocalTime } | undefined {
    const { sentAt } = this
    const [command, ...rest] = this.commands
    if (sentAt === undefined || command?.number !== number) return undefined
    if (client !== undefined && client !== command.client) return undefined
    this.commands = rest
    this.sentAt = undefined
    return { command, sentAt }
  }

  keepOnly(table: string | undefined): void {
    if (this.commands.every((command) => command.table === table)) return
    this.commands = this.commands.filter((command) => command.table === table)
    this.sentAt = undefined
  }

  /** A command whose decision has passed was either played or will be refused: it is never drawn on a later one. */
  predict(view: View): View {
    const { rules } = this.services
    return this.commands
      .filter(({ action, decision }) => rules.decisionFor(view, action) === decision)
      .reduce((predicted, { action }) => rules.predict(predicted, action), view)
  }

  private repeats({ action, decision }: Command): boolean {
    const last = this.commands.findLast((other) => other.action.type === action.type && other.decision === decision)
    return (
      last !== undefined &&
      (action.type === 'move' || JSON.stringify(this.commands.at(-1)?.action) === JSON.stringify(action))
    )
  }
}
