import type { Instant } from '@seatkeeper/protocol'
import { formatInstant } from '@seatkeeper/react/text'
import { t } from './text.ts'

export const RaidNotice = ({ until }: { until: Instant }) => <p>{t('raid.why', { when: formatInstant(until) })}</p>
