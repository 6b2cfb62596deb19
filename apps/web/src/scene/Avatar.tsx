import { Icon, Part } from '@seatkeeper/react/ui'
import type { Seat, SeatIndex } from '@seatkeeper/table'
import './avatar.css'

function Initial({ name }: { name: string }) {
  const [first] = new Intl.Segmenter().segment(name)
  return first?.segment.toUpperCase() ?? ''
}

export function Avatar({ occupant, seat }: { occupant: Seat; seat: SeatIndex }) {
  return (
    <span className={`avatar ${occupant.kind} colour-${seat}`} aria-hidden="true">
      {occupant.kind === 'human' ? (
        <Part>
          <Initial name={occupant.name} />
        </Part>
      ) : (
        <Icon name="bot" />
      )}
    </span>
  )
}
