import { adoptFocus, Button, IconButton } from '@seatkeeper/react/ui'
import { BIDS, type DouDizhuMove, type DouDizhuView, highestBid, whyIllegal } from '../rules/index.ts'
import type { Question } from './advice.ts'
import { ClaimButton } from './ClaimButton.tsx'
import { nameBid } from './names.ts'
import { t } from './text.ts'
import type { Choice } from './use-choice.ts'

interface Props {
  game: DouDizhuView
  question: Question | undefined
  choice: Choice
  play: (move: DouDizhuMove) => void
}

function Bids({ game, play }: Props) {
  return (
    <>
      <Button onClick={() => play('pass')}>{nameBid(0)}</Button>
      {BIDS.filter((bid) => bid > highestBid(game.bids)).map((bid) => (
        <Button key={bid} tone="primary" onClick={() => play({ bid })}>
          {nameBid(bid)}
        </Button>
      ))}
    </>
  )
}

function Plays({ game, question, choice, play }: Props) {
  const move = { play: choice.cards }
  const isPlayable = whyIllegal(game, move) === null
  function pass(): void {
    choice.clear()
    play('pass')
  }
  if (question === 'cannotBeat') {
    return (
      <Button tone="primary" className="alone" onClick={pass}>
        {t('pass')}
      </Button>
    )
  }
  return (
    <>
      {question === 'follow' && <Button onClick={pass}>{t('pass')}</Button>}
      <Button data-repeats onClick={choice.hint}>
        {t('hint')}
      </Button>
      <Button tone="primary" aria-disabled={!isPlayable} onClick={() => (isPlayable ? play(move) : choice.miss())}>
        {t('play')}
      </Button>
      {question === 'lead' && <ClaimButton game={game} play={play} />}
    </>
  )
}

/** The row is there out of turn too, so that the table does not jump. */
export function Buttons(props: Props) {
  const { game, question, choice } = props
  return (
    <div
      // A keyboard's focus went with the buttons of the last turn.
      ref={question && adoptFocus}
      className={`button-row turn-buttons ${game.phase}`}
      role="group"
      aria-label={t('yourMove')}
      tabIndex={-1}
    >
      {question && (question === 'bid' ? <Bids {...props} /> : <Plays {...props} />)}
      {choice.cards.length > 0 && <IconButton icon="close" label={t('clear')} onClick={choice.clear} />}
    </div>
  )
}
