import { cardName, Fan, SuitSign } from '@seatkeeper/cards/react'
import { type Hint, type LiveParts, type MatchView, seatName, usePace } from '@seatkeeper/react/games'
import { Button } from '@seatkeeper/react/ui'
import type { SeatIndex } from '@seatkeeper/table'
import type { Hearts, HeartsView } from '../rules/model.ts'
import type { HeartsMove } from '../rules/schemas.ts'
import { HAND_SIZE, PASS_SIZE } from '../rules/seats.ts'
import { Commentary } from './Commentary.tsx'
import { HintButton, reasonShown } from './HintButton.tsx'
import { LastTrick } from './LastTrick.tsx'
import { OwnHand } from './OwnHand.tsx'
import { PassSign } from './PassSign.tsx'
import { trickToRecall } from './pacing.ts'
import { RecalledTrick } from './RecalledTrick.tsx'
import { Shortcuts } from './Shortcuts.tsx'
import { TrickPile } from './TrickPile.tsx'
import { t } from './text.ts'
import { type Choice, useChoice } from './use-choice.ts'
import { usePacedTrick } from './use-paced-trick.ts'

function cardsHeld(game: HeartsView, seat: SeatIndex): number {
  if (game.phase === 'passing') return HAND_SIZE - (game.hasPassed[seat] ? PASS_SIZE : 0)
  return HAND_SIZE - game.tricks.length - game.trick.filter((play) => play.seat === seat).length
}

function adviceFor(view: MatchView<Hearts>, { owed, raised, ahead }: Choice): string | undefined {
  const { game } = view
  if (owed === 'pass') return t('chosen', { chosen: raised.length })
  if (owed) return t(raised.length > 0 ? 'tapAgain' : game.trick.length > 0 ? 'yourTurn' : 'yourLead')
  if (ahead.move) return t('ahead.chosen', { card: cardName(ahead.move) })
  if (ahead.isBegun) return t('ahead.choose')
  if (game.phase === 'passing') return t(view.you === null ? 'everyonePasses' : 'waitingForPasses')
  return game.turn === null ? undefined : t('waitingFor', { name: seatName(view, game.turn) })
}

export function useTable(view: MatchView<Hearts>, play: (move: HeartsMove) => void, hint?: Hint<Hearts>): LiveParts {
  const { game } = view
  const choice = useChoice(view, play)
  const pace = usePace(view)
  const { trick, settled } = usePacedTrick(game, pace)
  const recalled = view.board.clock.pause ? undefined : trickToRecall(game)
  const reason = reasonShown(hint, choice)
  return {
    centre: (
      <>
        <TrickPile view={view} trick={trick} pace={pace} />
        {recalled && <RecalledTrick trick={recalled} />}
      </>
    ),
    hand: view.you !== null && <OwnHand game={game} choice={choice} />,
    beside: (seat) => seat !== view.you && <Fan count={cardsHeld(game, seat)} />,
    status: (
      <>
        <span className="soft">{t('target', { target: game.options.target })}</span>
        {game.heartsBroken && (
          <span className="broken" role="img" aria-label={t('heartsBroken')} title={t('heartsBroken')}>
            <SuitSign suit="H" />
          </span>
        )}
      </>
    ),
    tools: <LastTrick view={view} />,
    over: (
      <>
        {game.phase === 'passing' && <PassSign view={view} game={game} />}
        <Commentary view={view} />
      </>
    ),
    prompt: {
      advice: reason && choice.owed === 'play' ? t('yourTurn') : adviceFor(view, choice),
      isCall: choice.owed === 'play',
      isAnnounced: choice.ahead.isBegun,
      objection: choice.objection,
      reason,
      action: (
        <>
          <Shortcuts view={view} choice={choice} play={play} />
          {hint && <HintButton hint={hint} choice={choice} />}
          {choice.owed === 'pass' && (
            <Button tone="primary" aria-disabled={choice.raised.length < PASS_SIZE} onClick={choice.pass}>
              {t('passCards')}
            </Button>
          )}
        </>
      ),
    },
    isBehind: !settled,
  }
}
