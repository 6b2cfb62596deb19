import { useClient, type View } from '@seatkeeper/react'
import { seatName } from '@seatkeeper/react/games'
import { formatList } from '@seatkeeper/react/text'
import { Button } from '@seatkeeper/react/ui'
import { type Ending, isPlayer, isPractice, type Standing } from '@seatkeeper/table'
import { Link } from 'wouter'
import { ChatButton } from '../chat/ChatButton.tsx'
import { ReviewLink } from '../coach/ReviewLink.tsx'
import { rulesAt } from '../games/catalogue.ts'
import { useGameUi } from '../games/use-game-ui.ts'
import { t as shared } from '../i18n/shared-text.ts'
import { BackToLobby } from '../page/BackToLobby.tsx'
import { Message } from '../page/Message.tsx'
import { PracticeMark } from '../practice/PracticeMark.tsx'
import { SameDeal } from '../practice/SameDeal.tsx'
import { t as practice } from '../practice/text.ts'
import { MatchRating } from '../ratings/MatchRating.tsx'
import { Avatar } from '../scene/Avatar.tsx'
import { t as scene } from '../scene/text.ts'
import { TournamentOutcome } from '../tournaments/TournamentOutcome.tsx'
import { t as tournaments } from '../tournaments/text.ts'
import { InviteAgain } from './InviteAgain.tsx'
import { NextMatch } from './NextMatch.tsx'
import { Recap } from './Recap.tsx'
import { t } from './text.ts'
import './result.css'

function Standings({ view, standings }: { view: View; standings: Standing[] }) {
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
            <bdi>{seatName(view, seat)}</bdi>
            {occupant.kind === 'human' && !isPlayer(occupant) && (
              <span className="badge">{t(occupant.presence.kind === 'kicked' ? 'result.removed' : 'result.left')}</span>
            )}
            <b>{t('result.points', { count: score })}</b>
          </li>
        ))}
    </ol>
  )
}

/** What the standings alone would give a wrong idea of. */
function Footnotes({ view }: { view: View }) {
  const { mode, seats } = view.board
  const hasLeaver = seats.some((seat) => seat.kind === 'human' && !isPlayer(seat))
  return mode !== 'casual' && hasLeaver && rulesAt(view).hasPartners && <p className="soft">{t('result.spared')}</p>
}

function hasTieOrBot({ board: { seats } }: View, ending: Ending): boolean {
  if (ending.kind !== 'finished') return false
  return (
    new Set(ending.standings.map(({ place }) => place)).size < seats.length || seats.some(({ kind }) => kind === 'bot')
  )
}

export function Result({ view, ending }: { view: View; ending: Ending }) {
  const ui = useGameUi(rulesAt(view))
  const { toLobby } = useClient()
  const hasPlayed = view.you !== null

  function title(): string {
    if (ending.kind !== 'finished') return t(`result.${ending.kind}`)
    const winners = ending.standings.flatMap(({ place }, seat) => (place === 1 ? [seat] : []))
    if (winners.includes(view.you ?? -1)) return t(winners.length > 1 ? 'result.shared' : 'result.won')
    return t('result.winner', { name: formatList(winners.map((seat) => seatName(view, seat))) })
  }

  return (
    <Message icon={ending.kind === 'finished' ? 'trophy' : 'cards'} title={title()}>
      {hasPlayed && view.board.mode === 'tournament' && (
        <TournamentOutcome table={view.board.id} hasTieOrBot={hasTieOrBot(view, ending)} />
      )}
      {isPractice(view.board) && (
        <p className="soft">
          <PracticeMark /> {practice('explained')}
        </p>
      )}
      {ending.kind === 'void' && <p>{t(`result.${ending.by}`)}</p>}
      {ending.kind === 'finished' && <Standings view={view} standings={ending.standings} />}
      {ending.kind === 'finished' && <Footnotes view={view} />}
      {hasPlayed && ending.kind === 'finished' && view.board.mode !== 'casual' && <MatchRating table={view.board.id} />}
      <Recap view={view} />
      {hasPlayed ? (
        <div className="row">
          {ending.kind === 'finished' && <NextMatch view={view} />}
          {ending.kind === 'finished' && <SameDeal view={view} />}
          <Button onClick={toLobby}>{shared('backToLobby')}</Button>
          {view.game !== null && (
            <Link href={`/replays/${view.board.id}`} className="button quiet">
              {shared('replay')}
            </Link>
          )}
          {ending.kind === 'finished' && (
            <ReviewLink game={rulesAt(view)} table={view.board.id} className="button quiet" />
          )}
          {view.game !== null && <InviteAgain view={view} />}
          <ChatButton view={view} />
        </div>
      ) : (
        <div className="row">
          {view.board.mode === 'tournament' && (
            <Link href="/tournaments" className="button">
              {tournaments('title')}
            </Link>
          )}
          <BackToLobby />
        </div>
      )}
      {ending.kind === 'finished' && view.game !== null && ui.HandSummary && (
        <section className="hand-summary" aria-label={t('result.lastHand')}>
          <h2>{t('result.lastHand')}</h2>
          <ui.HandSummary view={view} />
        </section>
      )}
      {view.game !== null && (
        <details className="all-hands">
          <summary>{scene('scores')}</summary>
          <ui.ScoreSheet view={view} />
        </details>
      )}
    </Message>
  )
}
