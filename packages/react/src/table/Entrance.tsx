import { storage } from '@seatkeeper/client/browser'
import { longestName } from '@seatkeeper/protocol'
import type { NamedGame } from '@seatkeeper/table'
import { type FormEvent, useState } from 'react'
import type { Lobby } from '../session/use-lobby.ts'
import { Button } from '../ui/Button.tsx'
import { Refused } from './Refusals.tsx'
import { t } from './text.ts'

const nameKey = 'seatkeeper.name'

/** Creates a table, or joins the one that the page's link invites to. */
export function Entrance({ game, options, lobby }: { game: NamedGame; options: object | undefined; lobby: Lobby }) {
  const { fewestSeats = game.seats } = game
  const [name, setName] = useState(() => storage.getItem(nameKey) ?? '')
  const [seats, setSeats] = useState(fewestSeats)
  const counts = Array.from({ length: game.seats - fewestSeats + 1 }, (_, more) => fewestSeats + more)

  function enter(event: FormEvent, withBots = false): void {
    event.preventDefault()
    if (lobby.isBusy) return
    storage.setItem(nameKey, name)
    if (lobby.isInvited) lobby.join(name)
    else lobby.create({ game: game.id, name, seats, options, withBots })
  }
  return (
    <form className="panel stack" onSubmit={enter}>
      {lobby.isInvited && <p>{t('invited')}</p>}
      {lobby.ownName === undefined && (
        <label>
          {t('yourName')}
          <input value={name} maxLength={longestName} onChange={({ target }) => setName(target.value)} />
        </label>
      )}
      {!lobby.isInvited && counts.length > 1 && (
        <label>
          {t('seatCount')}
          <select value={seats} onChange={({ target }) => setSeats(Number(target.value))}>
            {counts.map((count) => (
              <option key={count}>{count}</option>
            ))}
          </select>
        </label>
      )}
      <div className="row">
        <Button type="submit" tone="primary" disabled={lobby.isBusy}>
          {t(lobby.isInvited ? 'join' : 'create')}
        </Button>
        {lobby.isInvited ? (
          <Button onClick={lobby.decline}>{t('notNow')}</Button>
        ) : (
          <Button disabled={lobby.isBusy} onClick={(event) => enter(event, true)}>
            {t('withBots')}
          </Button>
        )}
      </div>
      <Refused refusal={lobby.refusal} />
    </form>
  )
}
