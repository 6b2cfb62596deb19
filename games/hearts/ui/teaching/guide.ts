import type { GuideUi } from '@seatkeeper/react/games'
import { guidedHand, type LessonName } from '../../bots/guided-hand.ts'
import { type Hearts, type HeartsView, QUEEN_OF_SPADES } from '../../rules/index.ts'
import { QUEEN_POINTS } from '../../rules/scoring.ts'
import { t } from './text.ts'

function explainHand({ sheet, tricks, seat }: HeartsView): string {
  const moon = sheet[0]?.moon ?? null
  if (moon !== null) return t(moon === seat ? 'score.ownMoon' : 'score.moon')
  const taken = tricks.filter(({ winner }) => winner === seat)
  const points = taken.reduce((sum, trick) => sum + trick.points, 0)
  const queen = taken.some(({ plays }) => plays.some(({ card }) => card === QUEEN_OF_SPADES)) ? QUEEN_POINTS : 0
  return t('score.taken', { points, hearts: points - queen, queen })
}

export const guide: GuideUi<Hearts> = {
  ...guidedHand,
  tell: (lesson: LessonName) => t(`lesson.${lesson}`),
  explainScore: (view) => `${explainHand(view)} ${t('score.match', { target: view.options.target })}`,
}
