import { type Ending, isPlayer, type Standing } from '@seatkeeper/table'
import { Link } from 'wouter'
import { Message } from '../app/Message.tsx'
import { ChatButton } from '../chat/ChatButton.tsx'
import { useClient, type View } from '../connection/client.ts'
import { formatList } from '../i18n/format.ts'
import { useLanguage } from '../i18n/language.ts'
import { useSharedText } from '../i18n/shared-text.ts'
import { MatchRating } from '../ratings/MatchRating.tsx'
import { Avatar } from '../scene/Avatar.tsx'
import { ScoreSheet } from '../scene/ScoreSheet.tsx'
import { useSeatName } from '../scene/seats.ts'
import { useSceneText } from '../scene/text.ts'
import { TournamentOutcome } from '../tournaments/TournamentOutcome.tsx'
import { Button } from '../ui/Button.tsx'
import { NextMatch } from './NextMatch.tsx'
import { Recap } from './Recap.tsx'
import { useTableText } from './text.ts'
import './result.css'

function Standings({ view, standings }: { view: View; standings: Standing[] }) {
  const t = useTableText()
  const seatName = useSeatName(view)
  const rows = view.board.seats.flatMap((occupant, seat) => {
    const standing = standings[seat]
    return standing ? [{ occupant, seat, ...standing }] : []
  })
  return (
    <ol className="standings" aria-label={t('result.standings')}>
      {rows
        .toSorted((a, b) => a.place - b.place)
        .map(({ occupant, seat, place, score }) => (
          <li key={seat} className={`${place === 1 ? 'first' : ''} ${seat === view.you ? 'own' : ''}`}>
            <b className="place">{place}</b>
            <Avatar occupant={occupant} seat={seat} />
            <bdi>{seatName(seat)}</bdi>
            {occupant.kind === 'human' && !isPlayer(occupant) && (
              <span className="badge">{t(occupant.presence.kind === 'kicked' ? 'result.removed' : 'result.left')}</span>
            )}
            <b>{t('result.points', { count: score })}</b>
          </li>
        ))}
    </ol>
  )
}

export function Result({ view, ending }: { view: View; ending: Ending }) {
  const t = useTableText()
  const shared = useSharedText()
  const scene = useSceneText()
  const seatName = useSeatName(view)
  const language = useLanguage()
  const { toLobby } = useClient()

  function title(): string {
    if (ending.kind !== 'finished') return t(`result.${ending.kind}`)
    const winners = ending.standings.flatMap(({ place }, seat) => (place === 1 ? [seat] : []))
    if (winners.includes(view.you ?? -1)) return t(winners.length > 1 ? 'result.shared' : 'result.won')
    return t('result.winner', { name: formatList(winners.map(seatName), language) })
  }

  return (
    <Message icon={ending.kind === 'finished' ? 'trophy' : 'cards'} title={title()}>
      {view.board.mode === 'tournament' && <TournamentOutcome table={view.board.id} />}
      {ending.kind === 'void' && <p>{t(`result.${ending.by}`)}</p>}
      {ending.kind === 'finished' && <Standings view={view} standings={ending.standings} />}
      {ending.kind === 'finished' && view.board.mode !== 'casual' && <MatchRating table={view.board.id} />}
      <Recap view={view} />
      <div className="row">
        {ending.kind === 'finished' && <NextMatch view={view} />}
        <Button onClick={toLobby}>{shared('backToLobby')}</Button>
        {view.game && (
          <Link href={`/replays/${view.board.id}`} className="button quiet">
            {shared('replay')}
          </Link>
        )}
        <ChatButton view={view} />
      </div>
      {view.game && view.game.sheet.length > 0 && (
        <details className="all-hands">
          <summary>{scene('scores')}</summary>
          <ScoreSheet view={view} game={view.game} />
        </details>
      )}
    </Message>
  )
}
