import type { GuideUi } from '@seatkeeper/react/games'
import { guidedHand, type LessonName } from '../../bots/guided-hand.ts'
import type { DouDizhu } from '../../rules/index.ts'
import { t } from './text.ts'

export const guide: GuideUi<DouDizhu> = {
  ...guidedHand,
  tell: (lesson: LessonName, { landlord, seat }) =>
    t(lesson === 'landlord' && landlord === seat ? 'lesson.ownLandlord' : `lesson.${lesson}`),
  explainScore: () => t('score'),
}
