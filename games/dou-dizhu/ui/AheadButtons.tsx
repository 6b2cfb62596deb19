import { Button, IconButton } from '@seatkeeper/react/ui'
import { combinationOf } from '../rules/index.ts'
import { t } from './text.ts'
import type { Choice } from './use-choice.ts'
import type { PlayAhead } from './use-shortcuts.ts'

/** They stand where "Pass" and "Play" will, so a tap that comes just too late still does what was meant. */
export function AheadButtons({ ahead, choice }: { ahead: PlayAhead; choice: Choice }) {
  const isCombination = combinationOf(choice.cards) !== undefined
  const isSkipping = ahead.move?.length === 0
  const isQueued = ahead.move !== undefined && !isSkipping
  function skip(): void {
    choice.clear()
    if (!isSkipping) ahead.choose([])
  }
  return (
    <div className="button-row turn-buttons ahead" role="group" aria-label={t('ahead.label')}>
      <Button small onClick={skip}>
        {t(isSkipping ? 'ahead.withdraw' : 'ahead.skip')}
      </Button>
      <Button
        small
        aria-disabled={!isCombination}
        onClick={() => (isQueued ? ahead.withdraw() : isCombination && ahead.choose(choice.cards))}
      >
        {t(isQueued ? 'ahead.withdraw' : 'ahead.queue')}
      </Button>
      {choice.cards.length > 0 && <IconButton icon="close" label={t('clear')} onClick={choice.clear} />}
    </div>
  )
}
