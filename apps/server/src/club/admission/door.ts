import type { Directory } from '@seatkeeper/host'
import type { Settings } from '../../platform/settings/schema.ts'
import type { Caller } from '../accounts/logins.ts'

/** Who may come in. */
export class Door {
  constructor(
    private readonly settings: Settings,
    private readonly directory: Directory,
  ) {}

  get isOpenToGuests(): boolean {
    return this.settings.door.guests
  }

  /** A guest who was playing when the door closed can finish that match, through a drop too. */
  async admits({ account, registered }: Pick<Caller, 'account' | 'registered'>): Promise<boolean> {
    return registered || this.isOpenToGuests || (await this.directory.tableOf(account)) !== undefined
  }
}
