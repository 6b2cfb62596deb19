import type { Person } from '@seatkeeper/api/people'
import { Dialog } from '@seatkeeper/react/ui'
import { PlayerLink } from '../ui/PlayerLink.tsx'
import { BlockHint, PersonActions } from './PersonActions.tsx'
import { t } from './text.ts'
import './people.css'

interface Props {
  people: Person[]
  game?: string
  onClose: () => void
}

/** One player, or those of a match. */
export function PeopleDialog({ people, game, onClose }: Props) {
  const only = people.length === 1 ? people[0] : undefined
  return (
    <Dialog title={only?.name ?? t('players')} onClose={onClose}>
      {people.map((person) => (
        <div key={person.account} className="person-row" role="group" aria-label={person.name}>
          {!only && <PlayerLink {...person} />}
          <PersonActions person={person} game={game} />
        </div>
      ))}
      <BlockHint />
    </Dialog>
  )
}
