import type { View } from '@seatkeeper/react'
import { Part } from '@seatkeeper/react/ui'
import { Chat } from '../chat/Chat.tsx'
import { WaitingRoom } from '../room/WaitingRoom.tsx'
import { Match } from '../table/Match.tsx'
import { Result } from '../table/Result.tsx'

function Screen({ view }: { view: View }) {
  const { phase } = view.board
  if (view.game !== null) return <Match view={view} />
  return phase.kind === 'ended' ? <Result view={view} ending={phase.ending} /> : <WaitingRoom view={view} />
}

export const AtTable = ({ view }: { view: View }) => (
  <>
    <Screen view={view} />
    <Part retryOn={view}>
      <Chat view={view} />
    </Part>
  </>
)
