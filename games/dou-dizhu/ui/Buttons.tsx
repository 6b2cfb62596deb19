import type { Hint } from '@seatkeeper/react/games'
import { adoptFocus, Button, IconButton } from '@seatkeeper/react/ui'
import { BIDS, type DouDizhu, type DouDizhuMove, type DouDizhuView, highestBid, whyIllegal } from '../rules/index.ts'
import type { Question } from './advice.ts'
import { ClaimButton } from './ClaimButton.tsx'
import { adviceShown, HintButton } from './HintButton.tsx'
import { nameBid } from './names.ts'
import { t } from './text.ts'
import type { Choice } from './use-choice.ts'

interface Props {
  game: DouDizhuView
  question: Question | undefined
  choice: Choice
  play: (move: DouDizhuMove) => void
  hint: Hint<DouDizhu> | undefined
  /** Not even the plays that would do are offered. */
  isUnaided: boolean
}

/** The class of the button that makes the advised move. */
function markOf(move: DouDizhuMove, { hint, choice }: Props): string {
  return JSON.stringify(adviceShown(hint, choice)?.move) === JSON.stringify(move) ? 'advised' : ''
}

function Bids(props: Props) {
  const { game, choice, play, hint } = props
  return (
    <>
      <Button className={markOf('pass', props)} onClick={() => play('pass')}>
        {nameBid(0)}
      </Button>
      {hint && <HintButton hint={hint} choice={choice} isBidding />}
      {BIDS.filter((bid) => bid > highestBid(game.bids)).map((bid) => (
        <Button key={bid} tone="primary" className={markOf({ bid }, props)} onClick={() => play({ bid })}>
          {nameBid(bid)}
        </Button>
      ))}
    </>
  )
}

function Plays(props: Props) {
  const { game, question, choice, play, hint } = props
  const move = { play: choice.cards }
  const isPlayable = whyIllegal(game, move) === null
  function pass(): void {
    choice.clear()
    play('pass')
  }
  const hintButton = !props.isUnaided && <HintButton hint={hint} choice={choice} isBidding={false} />
  if (question === 'cannotBeat') {
    return (
      <>
        <Button tone="primary" className={`alone ${markOf('pass', props)}`} onClick={pass}>
          {t('pass')}
        </Button>
        {hint && hintButton}
      </>
    )
  }
  return (
    <>
      {question === 'follow' && (
        <Button className={markOf('pass', props)} onClick={pass}>
          {t('pass')}
        </Button>
      )}
      {hintButton}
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
